// The build replaces this module with a bundle. The package cannot be required, as a CommonJS project would.
export { eld } from 'eld/extrasmall';
