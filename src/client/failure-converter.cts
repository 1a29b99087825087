// CommonJS, because Temporal loads a failure converter with `require`.
import temporal = require('@temporalio/common');

/** Moves each failure's message and stack into a payload, where the codec can encrypt them. */
export = { failureConverter: new temporal.DefaultFailureConverter({ encodeCommonAttributes: true }) };
