import {
  CancellationScope,
  defineSignal,
  setDefaultSignalHandler,
  setHandler,
  uuid4,
} from '@temporalio/workflow';
import { type Signalled, SIGNALS } from './protocol.ts';

const INPUTS_PER_BATCH = 50;
const BYTES_PER_BATCH = 256 * 1024;
/** Temporal refuses a payload of 2 MiB, so a larger input could never be passed on. */
const LARGEST_INPUT_BYTES = 2_000_000;

export interface Batch {
  inputs: Signalled[];
  /** When each was sent, unless one of them does not say. */
  sentAt: number[] | undefined;
}

/** The signals that have come and are not in the journal yet, in the order in which they came. */
export class Inbox {
  /** Set by a `wake` with `renew`, which key rotation sends so that no open run holds an old key's payloads. */
  wantsNewRun = false;
  private readonly inputs: { input: Signalled; bytes: number; sentAt?: unknown }[] = [];
  private readonly onInput: (() => void) | undefined;
  private mustRead = true;

  constructor(inputs: readonly Signalled[] = [], onInput?: () => void) {
    this.onInput = onInput;
    for (const input of inputs) this.receive(input.kind, input);
    // First, so that it gets all waiting signals in one sequence. The named handlers describe them in the UI.
    setDefaultSignalHandler((name, payload) => this.receive(name, payload));
    for (const [name, description] of Object.entries(SIGNALS))
      setHandler(defineSignal<[unknown]>(name), (payload) => this.receive(name, payload), { description });
    CancellationScope.current().cancelRequested.catch(() => this.receive('cancel', { id: uuid4() }));
  }

  get hasInput(): boolean {
    return this.mustRead || this.inputs.length > 0;
  }

  /** Time has passed, so the journal may have something new to say even with no input. */
  readAgain(): void {
    this.mustRead = true;
    this.onInput?.();
  }

  take(): Batch {
    this.mustRead = false;
    let total = 0;
    const end = this.inputs.findIndex(({ bytes }, at) => (total += bytes) > BYTES_PER_BATCH && at > 0);
    const taken = this.inputs.splice(0, Math.min(end < 0 ? Infinity : end, INPUTS_PER_BATCH));
    const times = taken.map(({ sentAt }) => sentAt);
    return {
      inputs: taken.map(({ input }) => input),
      sentAt: times.every((time) => typeof time === 'number') ? times : undefined,
    };
  }

  /** A signal that cannot be taken is not dropped: its refusal goes to the journal. */
  receive(name: string, payload: unknown): void {
    const { sentAt, ...fields }: Record<string, unknown> = typeof payload === 'object' ? { ...payload } : {};
    // Release 0.1.0 had one signal, whose payload said what it was. Histories and running clients still hold it.
    if (name === 'input' && typeof fields.kind === 'string' && fields.kind !== name)
      return this.receive(fields.kind === 'order' ? 'command' : fields.kind, fields);
    const bytes = new TextEncoder().encode(JSON.stringify(fields)).length;
    const reason = !Object.hasOwn(SIGNALS, name)
      ? 'unknown_signal'
      : bytes > LARGEST_INPUT_BYTES
        ? 'too_large'
        : undefined;
    if (reason) {
      const signal = name.replace(/[^\w.-]/g, '_').slice(0, 64) || '_';
      this.inputs.push({ input: { kind: 'refused', id: uuid4(), reason, signal }, bytes: 0 });
    } else this.inputs.push({ input: { ...fields, kind: name }, bytes, sentAt });
    if (name === 'wake' && 'renew' in fields) this.wantsNewRun = true;
    this.onInput?.();
  }
}
