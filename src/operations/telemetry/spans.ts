import { type Attributes, SpanStatusCode, trace } from '@opentelemetry/api';
import { property } from '../../common/errors.ts';

/** Runs `work` in an OpenTelemetry span. Attributes hold ids and codes only, never content. */
export function inSpan<T>(name: string, attributes: Attributes, work: () => Promise<T>): Promise<T> {
  return trace.getTracer('countersign').startActiveSpan(name, { attributes }, async (span) => {
    try {
      return await work();
    } catch (error) {
      // Its name alone: an error's message may quote a customer or a secret.
      const type = property(error, 'name');
      span.setAttribute('error.type', typeof type === 'string' ? type : '_OTHER');
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}

/** Adds to the span that the caller runs in, if any. */
export function annotate(attributes: Attributes): void {
  trace.getActiveSpan()?.setAttributes(attributes);
}
