// The SDK captures and source-maps a stack for every promise that a workflow makes, which takes a good part
// of a ticket's CPU. No user code runs here, and the journal says where a ticket stands better than a stack.
Error.stackTraceLimit = 0;
