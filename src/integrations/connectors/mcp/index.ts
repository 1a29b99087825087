export type { McpToolListing } from './session.ts';
export { mcpServer } from './tools.ts';
export type { McpActionDefinition, McpLookupDefinition, McpServer, McpServerOptions } from './tools.ts';
