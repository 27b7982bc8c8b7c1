import type { Form } from '../form/form';
import type { OpenRun } from '../navigation/navigation';

export interface PanelProps {
  readonly run: OpenRun;
  readonly form: Form;
  /** A new one for each press of Run many, and for each link that has `many`. */
  readonly request: { readonly many: string | undefined };
}
