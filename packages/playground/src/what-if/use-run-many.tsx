import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useAttempt } from '../hooks/use-attempt';
import type { Page } from '../page';
import type { PanelProps } from './panel-props';

interface Opened extends Pick<PanelProps, 'request'> {
  readonly page: Page;
  readonly Panel: (props: PanelProps) => VNode;
}

interface RunMany {
  readonly start: () => Promise<void>;
  /** Nothing until it is first asked for. */
  readonly panel: VNode | undefined;
}

/** All of Run many that every page loads. The rest comes at the first press, or with a link to some results. */
export function useRunMany(run: PanelProps['run'], form: PanelProps['form']): RunMany {
  const { page, many } = run;
  const [opened, setOpened] = useState<Opened>();
  const attempt = useAttempt();
  const open = async (request: Opened['request']): Promise<void> => {
    const { Panel } = await import('./panel');
    setOpened({ page, Panel, request });
  };

  useEffect(() => () => setOpened(undefined), [page]);
  useEffect(() => {
    if (many !== undefined) void attempt(() => open({ many }));
  }, [run]);

  return {
    start: () => open({ many: undefined }),
    panel:
      opened?.page === page ? <opened.Panel run={run} form={form} request={opened.request} /> : undefined,
  };
}
