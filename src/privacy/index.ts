export { type Cipher, cipherFor } from './cipher.ts';
export { dataConverterFor } from './codec.ts';
