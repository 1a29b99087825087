CREATE TABLE cs_api_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    grants text NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint,
    revoked_at bigint
);
CREATE TABLE cs_drafts (
    id text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE cs_effects (
    id text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C",
    customer text NOT NULL COLLATE pg_catalog."C",
    tool text NOT NULL,
    resource text COLLATE pg_catalog."C",
    "position" bigint,
    status text NOT NULL,
    attention integer NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE cs_events (
    ticket text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    type text NOT NULL,
    at bigint NOT NULL,
    envelope text NOT NULL,
    body text
);
CREATE TABLE cs_logins (
    hash text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    staff_id text NOT NULL COLLATE pg_catalog."C",
    staff text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE cs_migrations (
    name text NOT NULL
);
CREATE TABLE cs_outbox (
    subscriber text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    type text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL,
    at bigint NOT NULL,
    queued_at bigint NOT NULL,
    due_at bigint,
    attempts integer NOT NULL
);
CREATE TABLE cs_outbox_memos (
    subscriber text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    memo text NOT NULL
);
CREATE TABLE cs_pauses (
    agent text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C",
    tool text NOT NULL COLLATE pg_catalog."C",
    detail text NOT NULL,
    since bigint NOT NULL
);
CREATE TABLE cs_requests (
    id text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C",
    customer text NOT NULL COLLATE pg_catalog."C",
    tool text NOT NULL,
    status text NOT NULL,
    roles text NOT NULL,
    opened_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    decided_at bigint
);
CREATE TABLE cs_subscriptions (
    type text NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    subscriber text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE cs_tickets (
    ticket text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    customer text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    outcome text,
    reason text,
    tokens bigint NOT NULL,
    unread integer NOT NULL,
    erased integer NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    busy_at bigint
);
CREATE TABLE cs_usage (
    counter text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    effect text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    released integer NOT NULL,
    at bigint NOT NULL
);
INSERT INTO cs_drafts VALUES ('d1ed6ba59c5c38b94185e1cb', 'acme/T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 'acme', 'open', 1798226567590);
INSERT INTO cs_effects VALUES ('8a11d387b0e10ade167b7394', 'acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 'acme', 'paid', 'refund', 'be0af21627286cbf58dfd18d', 1, 'committed', 0, 1798226566395, 1798226566421);
INSERT INTO cs_effects VALUES ('cb07adbdfd49b2f13a5d3117', 'acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 'acme', 'unknown', 'lostRefund', '2f5a79bbe1e975c04a0abdec', 1, 'unknown', 1, 1798226567577, 1798226567605);
INSERT INTO cs_events VALUES ('acme/T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 1, 'ticket_opened', 1798226563967, '{"agent":"desk","principal":{"tenant":"acme","id":"cancelled","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 2, 'message_received', 1798226563967, '{"inputId":"b5b58bcc7e4fedd217ce324a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 3, 'turn_started', 1798226563967, '{"turnId":"f2bb6b97cd2ca8de9a0a84af","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 4, 'model_started', 1798226564062, '{"stepId":"5d0ba0654c998e4be3e2f41b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 5, 'turn_ended', 1798226564148, '{"turnId":"f2bb6b97cd2ca8de9a0a84af","outcome":"cancelled","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 6, 'handed_over', 1798226564148, '{"outcome":"cancelled","version":"1"}', '{"unknowns":[]}');
INSERT INTO cs_events VALUES ('acme/T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 7, 'ticket_closed', 1798226564148, '{"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 8, 'input_answered', 1798226564148, '{"inputId":"2bc3f42b-22a1-4970-9b17-8d2c32806242","kind":"cancel","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 1, 'ticket_opened', 1798226564397, '{"agent":"desk","principal":{"tenant":"acme","id":"paid","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 2, 'message_received', 1798226564397, '{"inputId":"d291a8e08b4057bef5a928ea","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 3, 'turn_started', 1798226564397, '{"turnId":"737a795ed897ae28ee987d39","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 4, 'model_started', 1798226564462, '{"stepId":"fa0f1df4fca84fe74c29b9d4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 5, 'model_failed', 1798226564493, '{"stepId":"fa0f1df4fca84fe74c29b9d4","fault":"unavailable","retryAt":1798226564743,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 6, 'model_started', 1798226565641, '{"stepId":"a34921526550827b660a399b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 7, 'model_answered', 1798226565650, '{"stepId":"a34921526550827b660a399b","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_4d466da6d8f20f255ea5f0b7"},{"name":"getOrder","arguments":"{\"orderId\":\"A-2\"}","id":"call_1ebdee18a23f4d50bc0405a1"}]}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 8, 'call_proposed', 1798226565650, '{"callId":"4d466da6d8f20f255ea5f0b7","tool":"getOrder","digest":"44846bf562e7b7b5a49b195b4cab722646e8d010096784c9bfc17b3fac8d7e00","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 9, 'lookup_allowed', 1798226565650, '{"callId":"4d466da6d8f20f255ea5f0b7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 10, 'call_proposed', 1798226565650, '{"callId":"1ebdee18a23f4d50bc0405a1","tool":"getOrder","digest":"d78ca1b55c875d75d59d7ad4ff82eb500ebe1b23ec215cce123a162be0a20df5","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-2"}}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 11, 'lookup_allowed', 1798226565650, '{"callId":"1ebdee18a23f4d50bc0405a1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 12, 'lookup_started', 1798226565705, '{"callId":"4d466da6d8f20f255ea5f0b7","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 13, 'lookup_started', 1798226565725, '{"callId":"1ebdee18a23f4d50bc0405a1","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 14, 'lookup_succeeded', 1798226565737, '{"callId":"4d466da6d8f20f255ea5f0b7","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 15, 'lookup_succeeded', 1798226565740, '{"callId":"1ebdee18a23f4d50bc0405a1","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 16, 'model_started', 1798226565841, '{"stepId":"87cf6346e296743aade5c7b5","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 17, 'model_answered', 1798226565876, '{"stepId":"87cf6346e296743aade5c7b5","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":7000}","id":"call_30025d532f9be3a5eb66f5a9"}]}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 18, 'call_proposed', 1798226565876, '{"callId":"30025d532f9be3a5eb66f5a9","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 19, 'action_opened', 1798226565876, '{"actionId":"30025d532f9be3a5eb66f5a9","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 20, 'action_judged', 1798226565977, '{"actionId":"30025d532f9be3a5eb66f5a9","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $70.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 21, 'request_opened', 1798226565977, '{"requestId":"1a22a7105e128e74f244bdd3","actionId":"30025d532f9be3a5eb66f5a9","summaryHash":"81e89691b39c6f06dc3cfad1a7410061dc28a001f11e3041913f986d2f11406a","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526226565977,"version":"1"}', '{"summary":"Refund $70.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 22, 'action_stopped', 1798226566207, '{"actionId":"30025d532f9be3a5eb66f5a9","status":"replaced","code":"replaced","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 23, 'action_opened', 1798226566207, '{"actionId":"8a11d387b0e10ade167b7394","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","replaces":"30025d532f9be3a5eb66f5a9","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 24, 'action_judged', 1798226566207, '{"actionId":"8a11d387b0e10ade167b7394","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 25, 'request_opened', 1798226566207, '{"requestId":"ff598736160dae7f5de8ef6f","actionId":"8a11d387b0e10ade167b7394","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526226565977,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 26, 'request_signed', 1798226566207, '{"requestId":"ff598736160dae7f5de8ef6f","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiMDZhY2RjYWE2Y2ViYTcyOTY4OWY5MDM2In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiIxYTIyYTcxMDVlMTI4ZTc0ZjI0NGJkZDMiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjI2NTY1OTc3LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiIxZjk0NjU0Y2MyNjI1YjU5Zjk1YWIxYjAiLCJ0aWNrZXQiOiJhY21lL1QtMzY5YmEzZDItYmQ2ZC00NjM3LWI1MDUtOTAzM2E0OTBkMmJlIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.lt6Ub-9uP_MYwepxJ4u4Paj4BF3rrX54rAEtgh2JPj9gOqsDkFNOiKwX8qP_i6i-w_iTBlXse89jUtnTE9vdBw","version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 27, 'request_granted', 1798226566207, '{"requestId":"ff598736160dae7f5de8ef6f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 28, 'input_answered', 1798226566207, '{"inputId":"1f94654cc2625b59f95ab1b0","kind":"edit","subject":"1a22a7105e128e74f244bdd3","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiMDZhY2RjYWE2Y2ViYTcyOTY4OWY5MDM2In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiIxYTIyYTcxMDVlMTI4ZTc0ZjI0NGJkZDMiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjI2NTY1OTc3LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiIxZjk0NjU0Y2MyNjI1YjU5Zjk1YWIxYjAiLCJ0aWNrZXQiOiJhY21lL1QtMzY5YmEzZDItYmQ2ZC00NjM3LWI1MDUtOTAzM2E0OTBkMmJlIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.lt6Ub-9uP_MYwepxJ4u4Paj4BF3rrX54rAEtgh2JPj9gOqsDkFNOiKwX8qP_i6i-w_iTBlXse89jUtnTE9vdBw","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 4, 'model_started', 1798226566529, '{"stepId":"69d8073e1fe1a539512999a2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 5, 'model_answered', 1798226566545, '{"stepId":"69d8073e1fe1a539512999a2","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_e703977db0fec534b14e7b63"}]}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 6, 'call_proposed', 1798226566545, '{"callId":"e703977db0fec534b14e7b63","tool":"getOrder","digest":"b1b4a7bb68015f232226d29e1f50608f63bba9b436e8d8526e25a44bcc5d758b","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 7, 'lookup_allowed', 1798226566545, '{"callId":"e703977db0fec534b14e7b63","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 8, 'lookup_started', 1798226566641, '{"callId":"e703977db0fec534b14e7b63","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 9, 'lookup_succeeded', 1798226566643, '{"callId":"e703977db0fec534b14e7b63","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 10, 'model_started', 1798226566720, '{"stepId":"730937545cc48241434dd30b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 11, 'model_answered', 1798226566734, '{"stepId":"730937545cc48241434dd30b","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_5370100a4fde5768aa096f01"}]}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 12, 'call_proposed', 1798226566734, '{"callId":"5370100a4fde5768aa096f01","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 13, 'action_opened', 1798226566734, '{"actionId":"5370100a4fde5768aa096f01","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 14, 'action_judged', 1798226566747, '{"actionId":"5370100a4fde5768aa096f01","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ca7608b56312f26a5353c3de","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 15, 'request_opened', 1798226566747, '{"requestId":"f2c5b60a935b2efa84e72f59","actionId":"5370100a4fde5768aa096f01","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526226566747,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 1, 'ticket_opened', 1798226566921, '{"agent":"brisk","principal":{"tenant":"acme","id":"waiting","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 2, 'message_received', 1798226566921, '{"inputId":"36c90f1885b3e82e637bd488","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 3, 'turn_started', 1798226566921, '{"turnId":"6afb20138fb0f232f4e11db4","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 4, 'model_started', 1798226567021, '{"stepId":"333bb442ef9426f161b38048","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 5, 'model_answered', 1798226567034, '{"stepId":"333bb442ef9426f161b38048","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_8218fc984ae3888749e87bfc"}]}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 6, 'call_proposed', 1798226567034, '{"callId":"8218fc984ae3888749e87bfc","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 7, 'action_opened', 1798226567034, '{"actionId":"8218fc984ae3888749e87bfc","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 1, 'ticket_opened', 1798226567086, '{"agent":"desk","principal":{"tenant":"acme","id":"unknown","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 2, 'message_received', 1798226567086, '{"inputId":"ff9e6891cc0ef4a53ce57099","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 3, 'turn_started', 1798226567086, '{"turnId":"8c954b8c3374bbcf45bf7832","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 29, 'action_judged', 1798226566395, '{"actionId":"8a11d387b0e10ade167b7394","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy","after_refusal"],"resource":"be0af21627286cbf58dfd18d","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 30, 'effect_authorized', 1798226566395, '{"effectId":"8a11d387b0e10ade167b7394","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","idempotencyKey":"cs_8a11d387b0e10ade167b7394","requestId":"ff598736160dae7f5de8ef6f","claim":{"resource":"be0af21627286cbf58dfd18d","position":1},"usage":[{"counter":"353113649943deba04a64e72","position":1,"amount":1}],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 31, 'effect_attempted', 1798226566395, '{"effectId":"8a11d387b0e10ade167b7394","attempt":1,"sendBy":1798226571395,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 32, 'effect_settled', 1798226566421, '{"effectId":"8a11d387b0e10ade167b7394","status":"committed","source":"run","version":"1"}', '{"output":{"refundId":"re_cs_8a11d387b0e10ade167b7394"}}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 33, 'call_answered', 1798226566421, '{"callId":"30025d532f9be3a5eb66f5a9","code":"ok","version":"1"}', '{"result":{"ok":true,"data":{"refundId":"re_cs_8a11d387b0e10ade167b7394"},"edited":{"orderId":"A-1","cents":6000}}}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 1, 'ticket_opened', 1798226566455, '{"agent":"desk","principal":{"tenant":"acme","id":"holding","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 2, 'message_received', 1798226566455, '{"inputId":"4153093e4160d5c1f4e7740a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 3, 'turn_started', 1798226566455, '{"turnId":"82ff92c648fb94f1e1676400","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 34, 'model_started', 1798226566490, '{"stepId":"85339c2ab97623b32a07881d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 35, 'model_answered', 1798226566510, '{"stepId":"85339c2ab97623b32a07881d","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 36, 'reply_composed', 1798226566510, '{"replyId":"ba429ede4ddb187bad3a58d0","turnId":"737a795ed897ae28ee987d39","receipts":[{"actionId":"8a11d387b0e10ade167b7394","kind":"done"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nDone: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 37, 'turn_ended', 1798226566510, '{"turnId":"737a795ed897ae28ee987d39","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 8, 'action_judged', 1798226567128, '{"actionId":"8218fc984ae3888749e87bfc","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ac113a713994218318618aa2","factsMs":18,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 9, 'request_opened', 1798226567128, '{"requestId":"4326db537450df4d55cf759a","actionId":"8218fc984ae3888749e87bfc","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526226567128,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 10, 'call_answered', 1798226567128, '{"callId":"8218fc984ae3888749e87bfc","code":"awaiting_approval","version":"1"}', '{"result":{"ok":false,"code":"awaiting_approval","request":"4326db537450df4d55cf759a"}}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 4, 'model_started', 1798226567238, '{"stepId":"517a97235d02d94bbc8e7857","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 5, 'model_answered', 1798226567240, '{"stepId":"517a97235d02d94bbc8e7857","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"lostRefund","arguments":"{\"orderId\":\"A-1\",\"cents\":500}","id":"call_cb07adbdfd49b2f13a5d3117"}]}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 6, 'call_proposed', 1798226567240, '{"callId":"cb07adbdfd49b2f13a5d3117","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 7, 'action_opened', 1798226567240, '{"actionId":"cb07adbdfd49b2f13a5d3117","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 11, 'model_started', 1798226567388, '{"stepId":"491a62d3abd5c6ec00124a0f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 12, 'model_answered', 1798226567420, '{"stepId":"491a62d3abd5c6ec00124a0f","model":"scripted","version":"1"}', '{"text":"I have asked.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 13, 'reply_composed', 1798226567420, '{"replyId":"c61ffa2dac4927e97a5d7250","turnId":"6afb20138fb0f232f4e11db4","receipts":[{"actionId":"8218fc984ae3888749e87bfc","kind":"waiting"}],"via":"journal","version":"1"}', '{"text":"I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 14, 'turn_ended', 1798226567420, '{"turnId":"6afb20138fb0f232f4e11db4","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 1, 'ticket_opened', 1798226567422, '{"agent":"desk","principal":{"tenant":"acme","id":"draft","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 2, 'message_received', 1798226567422, '{"inputId":"09b46a31d026ea7803eaf874","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 3, 'turn_started', 1798226567422, '{"turnId":"4d8e1124d120c13d06741223","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 9, 'action_judged', 1798226567577, '{"actionId":"cb07adbdfd49b2f13a5d3117","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 10, 'effect_authorized', 1798226567577, '{"effectId":"cb07adbdfd49b2f13a5d3117","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","idempotencyKey":"cs_cb07adbdfd49b2f13a5d3117","claim":{"resource":"2f5a79bbe1e975c04a0abdec","position":1},"usage":[],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 11, 'effect_attempted', 1798226567577, '{"effectId":"cb07adbdfd49b2f13a5d3117","attempt":1,"sendBy":1798226572577,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 12, 'effect_in_doubt', 1798226567605, '{"effectId":"cb07adbdfd49b2f13a5d3117","attempt":1,"code":"adapter_or_tool_error","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 8, 'action_judged', 1798226567413, '{"actionId":"cb07adbdfd49b2f13a5d3117","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 4, 'model_started', 1798226567562, '{"stepId":"7c70c98e47731daa3b59e3cd","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 5, 'model_answered', 1798226567590, '{"stepId":"7c70c98e47731daa3b59e3cd","model":"scripted","version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 6, 'draft_held', 1798226567590, '{"draftId":"d1ed6ba59c5c38b94185e1cb","turnId":"4d8e1124d120c13d06741223","reason":"unsupported_claim","version":"1"}', '{"text":"You will get $999.00.","findings":["No committed action supports the amount $999.00 in \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 7, 'turn_ended', 1798226567590, '{"turnId":"4d8e1124d120c13d06741223","outcome":"draft","reason":"unsupported_claim","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 1, 'ticket_opened', 1798226567636, '{"agent":"desk","principal":{"tenant":"acme","id":"handover","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 2, 'message_received', 1798226567636, '{"inputId":"5cc4c804a0ed9a72daf53992","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 3, 'turn_started', 1798226567636, '{"turnId":"6e65e5fb68937aa4fb2b95ef","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 4, 'model_started', 1798226567698, '{"stepId":"d76425b40bc641cdd9209671","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 5, 'model_answered', 1798226567714, '{"stepId":"d76425b40bc641cdd9209671","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b5e287c1c3bb8aeb24ad3e9c"}]}');
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 6, 'call_proposed', 1798226567714, '{"callId":"b5e287c1c3bb8aeb24ad3e9c","tool":"getOrder","digest":"dbc5c447c00dc824fe4f42a1db5691e4200d853729838ee7ff0a7502e0d6d150","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 7, 'lookup_allowed', 1798226567714, '{"callId":"b5e287c1c3bb8aeb24ad3e9c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 13, 'effect_unknown', 1798226567605, '{"effectId":"cb07adbdfd49b2f13a5d3117","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 14, 'call_answered', 1798226567605, '{"callId":"cb07adbdfd49b2f13a5d3117","code":"unknown","version":"1"}', '{"result":{"ok":false,"code":"unknown"}}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 15, 'model_started', 1798226567707, '{"stepId":"ccdd21944fff953d179e06d0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 16, 'model_answered', 1798226567729, '{"stepId":"ccdd21944fff953d179e06d0","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 17, 'reply_composed', 1798226567729, '{"replyId":"5707a6853b8e5e2614596e9b","turnId":"8c954b8c3374bbcf45bf7832","receipts":[{"actionId":"cb07adbdfd49b2f13a5d3117","kind":"unknown"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nNot confirmed, we are checking whether it went through: Refund $5.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 18, 'turn_ended', 1798226567729, '{"turnId":"8c954b8c3374bbcf45bf7832","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 4, 'model_started', 1798226567825, '{"stepId":"28b235b798a0dcb65aa8af23","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 5, 'model_answered', 1798226567849, '{"stepId":"28b235b798a0dcb65aa8af23","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_6c8badce1c2d3c61b5e19704"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 6, 'call_proposed', 1798226567849, '{"callId":"6c8badce1c2d3c61b5e19704","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 7, 'lookup_allowed', 1798226567849, '{"callId":"6c8badce1c2d3c61b5e19704","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 10, 'model_started', 1798226567861, '{"stepId":"5dfa889f810b802b2e60711c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 11, 'model_answered', 1798226567864, '{"stepId":"5dfa889f810b802b2e60711c","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"handoff","arguments":"{\"reason\":\"Asked for a person\"}","id":"call_74532ed1f9bc710fef20a1dd"}]}');
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 12, 'call_proposed', 1798226567864, '{"callId":"74532ed1f9bc710fef20a1dd","tool":"handoff","digest":"d5dd760661fbc687f03fed2079c17ed5984158b62ebdb2262a84839558268037","spent":false,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 13, 'call_answered', 1798226567864, '{"callId":"74532ed1f9bc710fef20a1dd","code":"ok","final":true,"version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 14, 'turn_ended', 1798226567864, '{"turnId":"6e65e5fb68937aa4fb2b95ef","outcome":"handoff_requested","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 15, 'handed_over', 1798226567864, '{"outcome":"handoff_requested","version":"1"}', '{"unknowns":[],"note":"Asked for a person"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 8, 'lookup_started', 1798226567881, '{"callId":"6c8badce1c2d3c61b5e19704","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 9, 'lookup_succeeded', 1798226567887, '{"callId":"6c8badce1c2d3c61b5e19704","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 10, 'model_started', 1798226567929, '{"stepId":"86d22043347b3f0c2bb90f12","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 11, 'model_answered', 1798226567934, '{"stepId":"86d22043347b3f0c2bb90f12","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b82e401f39cab311f2594c62"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 12, 'call_proposed', 1798226567934, '{"callId":"b82e401f39cab311f2594c62","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 13, 'lookup_allowed', 1798226567934, '{"callId":"b82e401f39cab311f2594c62","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 14, 'lookup_started', 1798226567972, '{"callId":"b82e401f39cab311f2594c62","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 15, 'lookup_succeeded', 1798226567978, '{"callId":"b82e401f39cab311f2594c62","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 16, 'model_started', 1798226568013, '{"stepId":"14b4e637af936400ad0cff36","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 17, 'model_answered', 1798226568016, '{"stepId":"14b4e637af936400ad0cff36","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b122ef55697daaec23de2293"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 18, 'call_proposed', 1798226568016, '{"callId":"b122ef55697daaec23de2293","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 19, 'lookup_allowed', 1798226568016, '{"callId":"b122ef55697daaec23de2293","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 20, 'lookup_started', 1798226568037, '{"callId":"b122ef55697daaec23de2293","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 21, 'lookup_succeeded', 1798226568039, '{"callId":"b122ef55697daaec23de2293","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 22, 'model_started', 1798226568057, '{"stepId":"242925f7ada083a2f6632e78","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 23, 'model_answered', 1798226568059, '{"stepId":"242925f7ada083a2f6632e78","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_305de92c546d7b9ac163a30e"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 24, 'call_proposed', 1798226568059, '{"callId":"305de92c546d7b9ac163a30e","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 25, 'lookup_allowed', 1798226568059, '{"callId":"305de92c546d7b9ac163a30e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 26, 'lookup_started', 1798226568083, '{"callId":"305de92c546d7b9ac163a30e","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 27, 'lookup_succeeded', 1798226568085, '{"callId":"305de92c546d7b9ac163a30e","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 1, 'ticket_opened', 1798226567762, '{"agent":"desk","principal":{"tenant":"acme","id":"long","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 2, 'message_received', 1798226567762, '{"inputId":"dda4e6c840577d3505fe81ba","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 3, 'turn_started', 1798226567762, '{"turnId":"876d21136df1c88ef5a4ed8f","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 8, 'lookup_started', 1798226567798, '{"callId":"b5e287c1c3bb8aeb24ad3e9c","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 9, 'lookup_succeeded', 1798226567807, '{"callId":"b5e287c1c3bb8aeb24ad3e9c","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 28, 'model_started', 1798226568104, '{"stepId":"474a60424af276edc9cb79a8","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 29, 'model_answered', 1798226568113, '{"stepId":"474a60424af276edc9cb79a8","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_f7a45956098ccd0188e63490"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 30, 'call_proposed', 1798226568113, '{"callId":"f7a45956098ccd0188e63490","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 31, 'lookup_allowed', 1798226568113, '{"callId":"f7a45956098ccd0188e63490","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 32, 'lookup_started', 1798226568154, '{"callId":"f7a45956098ccd0188e63490","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 33, 'lookup_succeeded', 1798226568161, '{"callId":"f7a45956098ccd0188e63490","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 34, 'model_started', 1798226568189, '{"stepId":"e749fd24044b1c69da67bc22","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 35, 'model_answered', 1798226568193, '{"stepId":"e749fd24044b1c69da67bc22","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_364cb62efddc664a08d0d81e"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 36, 'call_proposed', 1798226568193, '{"callId":"364cb62efddc664a08d0d81e","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 37, 'lookup_allowed', 1798226568193, '{"callId":"364cb62efddc664a08d0d81e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 38, 'lookup_started', 1798226568215, '{"callId":"364cb62efddc664a08d0d81e","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 39, 'lookup_succeeded', 1798226568221, '{"callId":"364cb62efddc664a08d0d81e","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 40, 'model_started', 1798226568264, '{"stepId":"1a4966bbb002e435e28b845e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 41, 'model_answered', 1798226568265, '{"stepId":"1a4966bbb002e435e28b845e","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_5d49e9f5ef7b375700730cf7"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 42, 'call_proposed', 1798226568265, '{"callId":"5d49e9f5ef7b375700730cf7","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 43, 'lookup_allowed', 1798226568265, '{"callId":"5d49e9f5ef7b375700730cf7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 44, 'lookup_started', 1798226568328, '{"callId":"5d49e9f5ef7b375700730cf7","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 45, 'lookup_succeeded', 1798226568337, '{"callId":"5d49e9f5ef7b375700730cf7","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 46, 'model_started', 1798226568379, '{"stepId":"f2a678a65f66584fbc8d06e1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 47, 'model_answered', 1798226568389, '{"stepId":"f2a678a65f66584fbc8d06e1","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_31cdfde44bb9577c834d1f11"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 48, 'call_proposed', 1798226568389, '{"callId":"31cdfde44bb9577c834d1f11","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 49, 'lookup_allowed', 1798226568389, '{"callId":"31cdfde44bb9577c834d1f11","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 50, 'lookup_started', 1798226568980, '{"callId":"31cdfde44bb9577c834d1f11","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 51, 'lookup_succeeded', 1798226568986, '{"callId":"31cdfde44bb9577c834d1f11","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 52, 'model_started', 1798226569007, '{"stepId":"48c2157ca623822072608030","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 53, 'model_answered', 1798226569013, '{"stepId":"48c2157ca623822072608030","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_bbafd6946d1d3eaf3fc5f397"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 54, 'call_proposed', 1798226569013, '{"callId":"bbafd6946d1d3eaf3fc5f397","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 55, 'lookup_allowed', 1798226569013, '{"callId":"bbafd6946d1d3eaf3fc5f397","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 56, 'lookup_started', 1798226569073, '{"callId":"bbafd6946d1d3eaf3fc5f397","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 57, 'lookup_succeeded', 1798226569092, '{"callId":"bbafd6946d1d3eaf3fc5f397","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 58, 'model_started', 1798226569121, '{"stepId":"f8cde82990340eb7088ef1b4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 59, 'model_answered', 1798226569123, '{"stepId":"f8cde82990340eb7088ef1b4","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_3b6627492254123e43bbf396"}]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 60, 'call_proposed', 1798226569123, '{"callId":"3b6627492254123e43bbf396","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 61, 'lookup_allowed', 1798226569123, '{"callId":"3b6627492254123e43bbf396","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 62, 'lookup_started', 1798226569136, '{"callId":"3b6627492254123e43bbf396","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 63, 'lookup_succeeded', 1798226569139, '{"callId":"3b6627492254123e43bbf396","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 64, 'model_started', 1798226569196, '{"stepId":"075eeefa0b7210c983aac57d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 65, 'model_answered', 1798226569212, '{"stepId":"075eeefa0b7210c983aac57d","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 66, 'reply_composed', 1798226569212, '{"replyId":"1852e5d5e6fc5bbf1dd82496","turnId":"876d21136df1c88ef5a4ed8f","receipts":[],"via":"journal","version":"1"}', '{"text":"Anything else?"}');
INSERT INTO cs_events VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 67, 'turn_ended', 1798226569212, '{"turnId":"876d21136df1c88ef5a4ed8f","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 16, 'reply_composed', 1798226569419, '{"replyId":"b626d3e1445215da7cfc32da","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"receipts":[],"via":"journal","version":"1"}', '{"text":"A person here."}');
INSERT INTO cs_events VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 17, 'input_answered', 1798226569419, '{"inputId":"11f64df56db934c08fdbb460","kind":"reply","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiMDZhY2RjYWE2Y2ViYTcyOTY4OWY5MDM2In0.eyJ2ZXJiIjoicmVwbHkiLCJpZCI6IjExZjY0ZGY1NmRiOTM0YzA4ZmRiYjQ2MCIsInRpY2tldCI6ImFjbWUvVC00MGU3ZTE4My0wZThhLTQ5OTQtODg1MS04YjMyYWEyNTBjNmQiLCJkZXRhaWxIYXNoIjoiOWUwZWRhMzI4ZTg5YjhmYWI1M2YzMTM1YTEyZTExMDk4NTA4NGIxMjQxNjgwZTI5NzZiMTQxMzg4ZWIxZjVmNCIsImFwcHJvdmVyIjp7ImtpbmQiOiJzdGFmZiIsInRlbmFudCI6ImFjbWUiLCJpZCI6InN1cHBvcnQtMSIsInJvbGVzIjpbInN1cHBvcnQiXX19.wMyNIloL8j6gxY3gvlBrFUvA3QoM7Rs_KhYFbaoInc4xe8of9XthtWkcHtjSYTnrZ9hJdwOdbjMshkhQtt24Aw","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_migrations VALUES ('journal');
INSERT INTO cs_migrations VALUES ('server');
INSERT INTO cs_migrations VALUES ('outbox');
INSERT INTO cs_pauses VALUES ('brisk', '', 'lostRefund', '{"by":"ops"}', 1798226569453);
INSERT INTO cs_requests VALUES ('1a22a7105e128e74f244bdd3', 'acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 'acme', 'paid', 'refund', 'replaced', '0b042fbb93215d76c1f8ee15', 1798226565977, 3526226565977, 1798226566207);
INSERT INTO cs_requests VALUES ('ff598736160dae7f5de8ef6f', 'acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 'acme', 'paid', 'refund', 'used', '', 1798226566207, 3526226565977, 1798226566207);
INSERT INTO cs_requests VALUES ('f2c5b60a935b2efa84e72f59', 'acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 'acme', 'holding', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798226566747, 3526226566747, NULL);
INSERT INTO cs_requests VALUES ('4326db537450df4d55cf759a', 'acme/T-828ce76e-4304-4c85-8086-003f70504357', 'acme', 'waiting', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798226567128, 3526226567128, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 'acme', 'T-6d3c0af2-917f-40a8-b8ae-47829c0e665d', 'desk', 'cancelled', 'closed', 'cancelled', NULL, 0, 0, 0, 1798226563967, 1798226564148, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-369ba3d2-bd6d-4637-b505-9033a490d2be', 'acme', 'T-369ba3d2-bd6d-4637-b505-9033a490d2be', 'desk', 'paid', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798226564397, 1798226566510, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-9012fae4-7466-42db-acd8-cceb82dcd190', 'acme', 'T-9012fae4-7466-42db-acd8-cceb82dcd190', 'desk', 'holding', 'waiting_for_approver', NULL, NULL, 0, 0, 0, 1798226566455, 1798226566747, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-828ce76e-4304-4c85-8086-003f70504357', 'acme', 'T-828ce76e-4304-4c85-8086-003f70504357', 'brisk', 'waiting', 'waiting_for_approver', 'replied', NULL, 0, 0, 0, 1798226566921, 1798226567420, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 'acme', 'T-e978ec8a-2d06-47e9-92f7-c541e93c4947', 'desk', 'draft', 'waiting_for_approver', 'draft', 'unsupported_claim', 0, 0, 0, 1798226567422, 1798226567590, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-7bb90b54-58df-46b7-a987-fa7cb7553736', 'acme', 'T-7bb90b54-58df-46b7-a987-fa7cb7553736', 'desk', 'unknown', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798226567086, 1798226567729, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-b97d9341-475c-4799-8d73-042cca591eee', 'acme', 'T-b97d9341-475c-4799-8d73-042cca591eee', 'desk', 'long', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798226567762, 1798226569212, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 'acme', 'T-40e7e183-0e8a-4994-8851-8b32aa250c6d', 'desk', 'handover', 'with_people', 'handoff_requested', NULL, 0, 0, 0, 1798226567636, 1798226569419, NULL);
INSERT INTO cs_usage VALUES ('353113649943deba04a64e72', 1, '8a11d387b0e10ade167b7394', 1, 0, 1798226566395);
ALTER TABLE ONLY cs_api_keys
    ADD CONSTRAINT cs_api_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY cs_api_keys
    ADD CONSTRAINT cs_api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_drafts
    ADD CONSTRAINT cs_drafts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_effects
    ADD CONSTRAINT cs_effects_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_effects
    ADD CONSTRAINT cs_effects_resource_position_key UNIQUE (resource, "position");
ALTER TABLE ONLY cs_events
    ADD CONSTRAINT cs_events_pkey PRIMARY KEY (ticket, seq);
ALTER TABLE ONLY cs_logins
    ADD CONSTRAINT cs_logins_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY cs_migrations
    ADD CONSTRAINT cs_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY cs_outbox_memos
    ADD CONSTRAINT cs_outbox_memos_pkey PRIMARY KEY (subscriber, ticket, subject);
ALTER TABLE ONLY cs_outbox
    ADD CONSTRAINT cs_outbox_pkey PRIMARY KEY (subscriber, ticket, seq, type);
ALTER TABLE ONLY cs_pauses
    ADD CONSTRAINT cs_pauses_pkey PRIMARY KEY (agent, tenant, tool);
ALTER TABLE ONLY cs_requests
    ADD CONSTRAINT cs_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_subscriptions
    ADD CONSTRAINT cs_subscriptions_pkey PRIMARY KEY (type, tenant, subscriber);
ALTER TABLE ONLY cs_tickets
    ADD CONSTRAINT cs_tickets_pkey PRIMARY KEY (ticket);
ALTER TABLE ONLY cs_usage
    ADD CONSTRAINT cs_usage_pkey PRIMARY KEY (counter, "position");
CREATE INDEX cs_drafts_open ON cs_drafts USING btree (created_at, id) WHERE (status = 'open'::text);
CREATE INDEX cs_effects_by_customer ON cs_effects USING btree (customer, created_at);
CREATE INDEX cs_effects_for_people ON cs_effects USING btree (created_at, id) WHERE (attention = 1);
CREATE INDEX cs_effects_newest ON cs_effects USING btree (created_at, id);
CREATE INDEX cs_events_figures ON cs_events USING btree (type, at) WHERE ((type = 'turn_ended'::text) OR (type = 'model_answered'::text) OR (type = 'model_failed'::text) OR (type = 'call_denied'::text) OR (type = 'action_stopped'::text));
CREATE INDEX cs_outbox_due ON cs_outbox USING btree (subscriber, due_at);
CREATE INDEX cs_requests_by_customer ON cs_requests USING btree (customer) WHERE (status = 'open'::text);
CREATE INDEX cs_requests_by_ticket ON cs_requests USING btree (ticket);
CREATE INDEX cs_requests_decided ON cs_requests USING btree (decided_at) WHERE (decided_at IS NOT NULL);
CREATE INDEX cs_requests_open ON cs_requests USING btree (expires_at, id) WHERE (status = 'open'::text);
CREATE INDEX cs_tickets_busy ON cs_tickets USING btree (busy_at) WHERE (busy_at IS NOT NULL);
CREATE INDEX cs_tickets_by_customer ON cs_tickets USING btree (customer);
CREATE INDEX cs_tickets_by_id ON cs_tickets USING btree (id);
CREATE INDEX cs_tickets_by_status ON cs_tickets USING btree (status, created_at, ticket);
CREATE INDEX cs_tickets_by_tenant ON cs_tickets USING btree (tenant, created_at, ticket);
CREATE INDEX cs_tickets_by_tenant_status ON cs_tickets USING btree (tenant, status, created_at, ticket);
CREATE INDEX cs_tickets_changed ON cs_tickets USING btree (updated_at);
CREATE INDEX cs_tickets_newest ON cs_tickets USING btree (created_at, ticket);
CREATE INDEX cs_usage_by_effect ON cs_usage USING btree (effect);
CREATE INDEX cs_usage_in_window ON cs_usage USING btree (counter, at);
