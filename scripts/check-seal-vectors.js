// Usage: check-seal-vectors.js FILE. Holds the tree, notes and checkpoints against the standards' public vectors.
// FILE is JSON that you put together, since the vectors stay out of this repository:
// - `leaves`, `roots` and `nodes`, in hex: LeafInputs, RootHashes and NodeHashes of testonly/constants.go in
//   github.com/transparency-dev/merkle.
// - `notes`, as { privateKey, publicKey, note }: the PeterNeumann example of golang.org/x/mod/sumdb/note.
// - `checkpoints`, as { publicKey, size, note }: any signed tree head of sum.golang.org, with its published key.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openCheckpoint } from '../dist/operations/seal/checkpoint.js';
import { Frontier, leafHash, spansOf } from '../dist/operations/seal/merkle.js';
import { isSignedBy, signerOf, textOf } from '../dist/operations/seal/note.js';

const { leaves, roots, nodes, notes, checkpoints } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const hashes = leaves.map((leaf) => leafHash(Buffer.from(leaf, 'hex')));
const published = ({ start, level }) => nodes[level][start / 2 ** level];

const tree = new Frontier();
assert.equal(tree.root, roots[0]);
for (const hash of hashes) {
  for (const node of tree.append(hash)) assert.equal(node.hash, published(node));
  assert.equal(tree.root, roots[tree.size]);
}

// As in the export of one ticket: its leaf, between the published subtrees before and after it.
let proofs = 0;
for (let size = 1; size <= hashes.length; size++) {
  for (let position = 0; position < size; position++, proofs++) {
    const proof = new Frontier();
    for (const span of spansOf(0, position)) proof.append(published(span), span.level);
    assert.equal(proof.root, roots[position]);
    proof.append(hashes[position]);
    for (const span of spansOf(position + 1, size)) proof.append(published(span), span.level);
    assert.equal(proof.root, roots[size]);
  }
}

for (const { privateKey, publicKey, note } of notes) {
  assert.equal(signerOf(privateKey).publicKey, publicKey);
  assert.equal(signerOf(privateKey).sign(textOf(note)), note);
  assert.ok(isSignedBy(note, publicKey) && !isSignedBy(`x${note}`, publicKey));
}

for (const { publicKey, size, note } of checkpoints) {
  assert.equal(openCheckpoint(note, [publicKey])?.size, size);
  assert.equal(openCheckpoint(note.replace(`${size}`, `${size + 1}`), [publicKey]), undefined);
}
console.log(
  `Agreed: roots ${roots.length}, proofs ${proofs}, notes ${notes.length}, checkpoints ${checkpoints.length}.`,
);
