import { loadDocuments } from '../portable/parse-yaml';
import { isTable } from '../portable/unquoted';

interface Node {
  value: unknown;
  line: number;
  isKey: boolean;
  parts: Node[];
}

const COLON = /[ \t]*:/y;

/**
 * The line of some valid YAML that holds a dotted name, or as much of it as is there. It parses the text
 * again, because only an error needs a line, and keeping them all would take most of the memory.
 */
export function lineOf(text: string, name: string): number | undefined {
  const open: Node[][] = [[]];
  loadDocuments(text, (event, { result, line, position, kind }) => {
    if (event === 'open') return void open.push([]);
    const parts = open.pop()!;
    COLON.lastIndex = position;
    // The parser wraps a node in another while it finds out whether that is a key.
    const node = parts.length === 1 && parts[0]!.value === result ? parts[0]! : undefined;
    const isKey = kind === 'scalar' && COLON.test(text);
    open.at(-1)!.push(node ?? { value: result, line: parts[0]?.line ?? line + 1, isKey, parts });
  });
  return find(open[0]![0], name.toLowerCase());
}

function find(node: Node | undefined, name: string): number | undefined {
  const parts = (node?.parts ?? []).flatMap((part, index, all) => {
    if (!isTable(node?.value)) return [{ label: String(index), line: part.line, value: part }];
    return part.isKey
      ? [{ label: String(part.value).toLowerCase(), line: part.line, value: all[index + 1] }]
      : [];
  });
  const part = parts.findLast(
    ({ label }) => `${name}.`.startsWith(`${label}.`) || label.startsWith(`${name}.`),
  );
  return part && (find(part.value, name.slice(part.label.length + 1)) ?? part.line);
}
