import type { Model } from '@sims/core';
import type { VNode } from 'preact';
import { Scroller } from '../components/scroller';
import type { Charts, Drawn, Means } from './draw-answers';

/** A cell may break before an interval in brackets, and before its count of runs. */
const BETWEEN_PARTS = / (?=\(|n =)/;

/** The charts and the tables of all results. */
export function DrawnSections({ model, drawn }: { readonly model: Model; readonly drawn: Drawn }): VNode {
  return (
    <>
      {drawn.sections.map((section) => (
        <div key={section.heading}>
          <h3>{section.heading}</h3>
          {'charts' in section ? <ChartGrid {...section} /> : <MeansTable model={model} means={section} />}
        </div>
      ))}
    </>
  );
}

function ChartGrid({ columns, charts }: Charts): VNode {
  return (
    <div class="chart-grid" style={{ '--columns': columns }}>
      {charts.map(({ name, alt, svg }) => (
        <img key={name} class="printed" alt={alt} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
      ))}
    </div>
  );
}

function MeansTable({ model, means }: { readonly model: Model; readonly means: Means }): VNode {
  const { heading, points, rows } = means;
  return (
    <Scroller label={heading} kind="means">
      <table>
        <thead>
          <tr>
            <th scope="col">metric</th>
            {points.map((point) => (
              <th scope="col">{point}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ metric, cells }) => (
            <tr key={metric}>
              <th scope="row">
                {metric} <small>{model.metrics[metric]?.meaning}</small>
              </th>
              {cells.map((cell) => (
                <td>{cell.split(BETWEEN_PARTS).flatMap((part) => [<span>{part}</span>, ' '])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
