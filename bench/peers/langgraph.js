// A model node and a ToolNode, checkpointed in Postgres at the default durability, with interrupt() for approval.
import { AIMessage, HumanMessage, SystemMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { Command, END, interrupt, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { z } from 'zod';
import { DESCRIPTIONS, KINDS, planOf } from '../speed/ticket.js';
import { model, tools as shop } from '../speed/world.js';

const tools = [
  ...Object.values(KINDS).map(({ lookup: name }) =>
    tool(shop[name], { name, description: DESCRIPTIONS.lookup, schema: z.object({ orderId: z.string() }) }),
  ),
  tool((input) => (interrupt(input) ? shop.refund(input) : 'Rejected'), {
    name: 'refund',
    description: DESCRIPTIONS.refund,
    schema: z.object({ orderId: z.string(), cents: z.int().positive() }),
  }),
];

async function respond({ messages }) {
  const { text, call } = await model(
    messages[1].content,
    messages.filter(({ type }) => type === 'tool').length,
  );
  const calls = call ? [{ id: call.id, name: call.name, args: call.input }] : [];
  return { messages: [new AIMessage({ content: text, tool_calls: calls })] };
}

export async function start({ databaseUrl }) {
  const checkpointer = PostgresSaver.fromConnString(databaseUrl);
  await checkpointer.setup();
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('model', respond)
    .addNode('tools', new ToolNode(tools))
    .addEdge(START, 'model')
    .addConditionalEdges('model', toolsCondition, ['tools', END])
    .addEdge('tools', 'model')
    .compile({ checkpointer });

  return {
    async run({ id, message }) {
      const thread = { configurable: { thread_id: id } };
      await graph.invoke(
        { messages: [new SystemMessage(planOf(message).instructions), new HumanMessage(message)] },
        thread,
      );
      await graph.invoke(new Command({ resume: true }), thread);
    },
    stop: () => checkpointer.end(),
  };
}
