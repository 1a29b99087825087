import { model } from '../../speed/world.js';
import { startOnTemporal } from '../temporal.js';

const respond = (messages) =>
  model(messages[1].content, messages.filter(({ role }) => role === 'tool').length);

export const start = (setting) => startOnTemporal(setting, { folder: 'plain', activities: { respond } });
