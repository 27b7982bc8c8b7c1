import { useEffect, useState } from 'preact/hooks';
import type { OpenRun } from '../navigation/navigation';
import { Form, type StartRun } from './form';

/** One form for all the runs that a page opens. */
export function useForm(run: OpenRun, startRun: StartRun): Form {
  const [form] = useState(() => new Form(run, startRun));
  form.follow(run, startRun);
  useEffect(() => () => form.close(), [form]);
  return form;
}
