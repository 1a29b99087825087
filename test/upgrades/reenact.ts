import type { Client } from '@temporalio/client';
import proto from '@temporalio/proto';

type Event = proto.temporal.api.history.v1.IHistoryEvent;

const { CommandType } = proto.temporal.api.enums.v1;
const COMMAND_TYPES = {
  scheduleActivityTask: CommandType.COMMAND_TYPE_SCHEDULE_ACTIVITY_TASK,
  startTimer: CommandType.COMMAND_TYPE_START_TIMER,
  recordMarker: CommandType.COMMAND_TYPE_RECORD_MARKER,
};

function commandFor(event: Event, taskQueue: object) {
  const attributes = {
    scheduleActivityTask: event.activityTaskScheduledEventAttributes,
    startTimer: event.timerStartedEventAttributes,
    recordMarker: event.markerRecordedEventAttributes,
  };
  return Object.entries(attributes).flatMap(([name, given]) =>
    given ? { commandType: COMMAND_TYPES[name], [`${name}CommandAttributes`]: { ...given, taskQueue } } : [],
  );
}

/**
 * Gives a live Temporal server the recorded history of an open workflow, by answering its tasks over the
 * server's own API as the worker of that release did.
 */
export async function reenact(temporal: Client, events: Event[], { workflowId, taskQueue: name }) {
  const service = temporal.workflowService;
  const place = { namespace: temporal.options.namespace, taskQueue: { name } };
  const poll = <Task>(ask: () => Promise<Task>) => temporal.withDeadline(Date.now() + 60_000, ask);
  const [started, signalled] = events;
  const { workflowType, input, workflowTaskTimeout } = started!.workflowExecutionStartedEventAttributes!;
  const { signalName, input: signalInput } = signalled!.workflowExecutionSignaledEventAttributes!;
  const start = { workflowId, workflowType, input, workflowTaskTimeout, signalName, signalInput };
  await service.signalWithStartWorkflowExecution({ ...place, ...start, requestId: workflowId });

  for (const event of events) {
    const { workflowTaskCompletedEventAttributes: decided, activityTaskCompletedEventAttributes: done } =
      event;
    if (decided) {
      const { taskToken } = await poll(() => service.pollWorkflowTaskQueue(place));
      const isItsCommand = (each: Event) =>
        Object.values(each).some(
          (fields) => String(fields?.workflowTaskCompletedEventId) === String(event.eventId),
        );
      const commands = events.filter(isItsCommand).flatMap((each) => commandFor(each, place.taskQueue));
      await service.respondWorkflowTaskCompleted({
        ...place,
        taskToken,
        commands,
        sdkMetadata: decided.sdkMetadata,
      });
    } else if (done) {
      const { taskToken } = await poll(() => service.pollActivityTaskQueue(place));
      await service.respondActivityTaskCompleted({ ...place, taskToken, result: done.result });
    }
  }
}
