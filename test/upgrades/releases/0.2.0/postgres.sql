CREATE TABLE cs_api_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    grants text NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint,
    revoked_at bigint
);
CREATE TABLE cs_blobs (
    id text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C",
    body text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE cs_checkpoint (
    size bigint NOT NULL,
    note text NOT NULL
);
CREATE TABLE cs_customers (
    customer text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE cs_deployed (
    agent text NOT NULL COLLATE pg_catalog."C",
    tool text NOT NULL COLLATE pg_catalog."C",
    seen_at bigint NOT NULL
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
    updated_at bigint NOT NULL,
    fingerprint text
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
CREATE TABLE cs_pause_history (
    id text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C",
    tool text NOT NULL COLLATE pg_catalog."C",
    change text NOT NULL,
    detail text NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE cs_pauses (
    agent text NOT NULL COLLATE pg_catalog."C",
    tenant text NOT NULL COLLATE pg_catalog."C",
    tool text NOT NULL COLLATE pg_catalog."C",
    detail text NOT NULL,
    since bigint NOT NULL
);
CREATE TABLE cs_refusals (
    action text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C",
    resource text COLLATE pg_catalog."C",
    needs text,
    at bigint NOT NULL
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
CREATE TABLE cs_seal_nodes (
    id bigint NOT NULL,
    hash text NOT NULL
);
CREATE TABLE cs_seals (
    "position" bigint NOT NULL,
    ticket text NOT NULL COLLATE pg_catalog."C",
    through integer NOT NULL,
    head text NOT NULL,
    content text,
    salt text,
    at bigint NOT NULL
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
    due_at bigint,
    waiting_on text COLLATE pg_catalog."C",
    waiting_since bigint,
    handover text,
    handover_reason text,
    assignee text COLLATE pg_catalog."C",
    unseen integer DEFAULT 0 NOT NULL,
    resolution text,
    rating integer,
    ids text,
    terms text,
    version text,
    figures text,
    first_answer_ms bigint,
    staff_waits text
);
CREATE TABLE cs_usage (
    counter text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    effect text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    released integer NOT NULL,
    at bigint NOT NULL
);
INSERT INTO cs_deployed VALUES ('desk', '', 1798682714201);
INSERT INTO cs_deployed VALUES ('desk', 'getOrder', 1798682714201);
INSERT INTO cs_deployed VALUES ('desk', 'refund', 1798682714201);
INSERT INTO cs_deployed VALUES ('desk', 'lostRefund', 1798682714201);
INSERT INTO cs_deployed VALUES ('brisk', '', 1798682714201);
INSERT INTO cs_deployed VALUES ('brisk', 'getOrder', 1798682714201);
INSERT INTO cs_deployed VALUES ('brisk', 'refund', 1798682714201);
INSERT INTO cs_deployed VALUES ('brisk', 'lostRefund', 1798682714201);
INSERT INTO cs_drafts VALUES ('fbca5992a54c5658bdef5c68', 'acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 'acme', 'open', 1798682717522);
INSERT INTO cs_effects VALUES ('ac7e269f2378d1151d1ea043', 'acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 'acme', 'paid', 'refund', 'be0af21627286cbf58dfd18d', 1, 'committed', 0, 1798682716916, 1798682716922, 'd37337e52ab5286da2f76dca');
INSERT INTO cs_effects VALUES ('8cd09e090871adb75afba0b1', 'acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 'acme', 'unknown', 'lostRefund', '2f5a79bbe1e975c04a0abdec', 1, 'unknown', 1, 1798682717459, 1798682717468, 'b34d1d13678dd09920ef1986');
INSERT INTO cs_events VALUES ('acme/T-e0fe6643-0fbe-4ec1-806e-4b3b5a93b674', 1, 'ticket_opened', 1798682715385, '{"agent":"desk","principal":{"tenant":"acme","id":"cancelled","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-e0fe6643-0fbe-4ec1-806e-4b3b5a93b674', 2, 'message_received', 1798682715385, '{"inputId":"b5b58bcc7e4fedd217ce324a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-e0fe6643-0fbe-4ec1-806e-4b3b5a93b674', 3, 'turn_started', 1798682715385, '{"turnId":"ad200e419656ee2a9b04b8f4","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e0fe6643-0fbe-4ec1-806e-4b3b5a93b674', 4, 'model_started', 1798682715442, '{"stepId":"a3b51d621036b4b015fe3b0c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e0fe6643-0fbe-4ec1-806e-4b3b5a93b674', 5, 'turn_ended', 1798682715480, '{"turnId":"ad200e419656ee2a9b04b8f4","outcome":"cancelled","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e0fe6643-0fbe-4ec1-806e-4b3b5a93b674', 6, 'ticket_closed', 1798682715480, '{"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-e0fe6643-0fbe-4ec1-806e-4b3b5a93b674', 7, 'input_answered', 1798682715480, '{"inputId":"bc27fec0-3894-4cf7-905f-be1848786be7","kind":"cancel","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 1, 'ticket_opened', 1798682715545, '{"agent":"desk","principal":{"tenant":"acme","id":"paid","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 2, 'message_received', 1798682715545, '{"inputId":"d291a8e08b4057bef5a928ea","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 3, 'turn_started', 1798682715545, '{"turnId":"a4b43dedc3b2fd165f15478e","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 4, 'model_started', 1798682715585, '{"stepId":"b5b96e83536e3a61029f0a20","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 5, 'model_failed', 1798682715588, '{"stepId":"b5b96e83536e3a61029f0a20","fault":"unavailable","tookMs":0,"retryAt":1798682715811,"outage":true,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 6, 'model_started', 1798682716694, '{"stepId":"4e9887e917e94565b65ae81b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 7, 'model_answered', 1798682716701, '{"stepId":"4e9887e917e94565b65ae81b","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b26d25c087373e06421448b5"},{"name":"getOrder","arguments":"{\"orderId\":\"A-2\"}","id":"call_f220a2cbb09cd3e9f4e199f8"}]}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 8, 'call_proposed', 1798682716701, '{"callId":"b26d25c087373e06421448b5","tool":"getOrder","digest":"44846bf562e7b7b5a49b195b4cab722646e8d010096784c9bfc17b3fac8d7e00","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 9, 'lookup_allowed', 1798682716701, '{"callId":"b26d25c087373e06421448b5","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 10, 'call_proposed', 1798682716701, '{"callId":"f220a2cbb09cd3e9f4e199f8","tool":"getOrder","digest":"d78ca1b55c875d75d59d7ad4ff82eb500ebe1b23ec215cce123a162be0a20df5","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-2"}}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 11, 'lookup_allowed', 1798682716701, '{"callId":"f220a2cbb09cd3e9f4e199f8","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 12, 'lookup_started', 1798682716754, '{"callId":"b26d25c087373e06421448b5","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 13, 'lookup_started', 1798682716757, '{"callId":"f220a2cbb09cd3e9f4e199f8","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 14, 'lookup_succeeded', 1798682716761, '{"callId":"b26d25c087373e06421448b5","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 15, 'lookup_succeeded', 1798682716765, '{"callId":"f220a2cbb09cd3e9f4e199f8","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 16, 'model_started', 1798682716801, '{"stepId":"170a6eba5d88a62428e927d0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 17, 'model_answered', 1798682716803, '{"stepId":"170a6eba5d88a62428e927d0","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":7000}","id":"call_b55cd9998fd8378b4572aed3"}]}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 18, 'call_proposed', 1798682716803, '{"callId":"b55cd9998fd8378b4572aed3","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 19, 'action_opened', 1798682716803, '{"actionId":"b55cd9998fd8378b4572aed3","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 20, 'check_started', 1798682716822, '{"actionId":"b55cd9998fd8378b4572aed3","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 21, 'action_judged', 1798682716826, '{"actionId":"b55cd9998fd8378b4572aed3","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $70.00 on A-1","origins":[],"resourceKey":"paid:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 22, 'request_opened', 1798682716826, '{"requestId":"77a018d46675c6bf36dde621","actionId":"b55cd9998fd8378b4572aed3","summaryHash":"81e89691b39c6f06dc3cfad1a7410061dc28a001f11e3041913f986d2f11406a","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526682716826,"position":0,"version":"1"}', '{"summary":"Refund $70.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 23, 'action_stopped', 1798682716884, '{"actionId":"b55cd9998fd8378b4572aed3","status":"replaced","code":"replaced","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 24, 'action_opened', 1798682716884, '{"actionId":"ac7e269f2378d1151d1ea043","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","replaces":"b55cd9998fd8378b4572aed3","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 25, 'action_judged', 1798682716884, '{"actionId":"ac7e269f2378d1151d1ea043","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"paid:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 3, 'turn_started', 1798682717523, '{"turnId":"1f22873aee5102e6719d0b35","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 26, 'request_opened', 1798682716884, '{"requestId":"49941c6e4865e9d5f673d9c4","actionId":"ac7e269f2378d1151d1ea043","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526682716826,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 27, 'request_signed', 1798682716884, '{"requestId":"49941c6e4865e9d5f673d9c4","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiMDVlYTdhOTIzZjMzZTJlN2NlOTdkNTRkIn0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI3N2EwMThkNDY2NzVjNmJmMzZkZGU2MjEiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2NjgyNzE2ODI2LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiJhNTYyZDdjNTA3NDM4OTJkMDMxYWZkYmYiLCJ0aWNrZXQiOiJhY21lL1QtN2I1NmYzNzMtY2Y1OC00ZDEzLWEwYTEtMTQ2ZDFmZDEzYTgzIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.EOKXvFxAntqkuSgVnPv-f07VGIoxIXgoh2oDSPg3Bx52r9ICE57OuqZU93Dav8d1mSkztFeNNvJyxYjlSu9UBA","version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 28, 'request_granted', 1798682716884, '{"requestId":"49941c6e4865e9d5f673d9c4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 29, 'input_answered', 1798682716884, '{"inputId":"a562d7c50743892d031afdbf","kind":"edit","subject":"77a018d46675c6bf36dde621","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiMDVlYTdhOTIzZjMzZTJlN2NlOTdkNTRkIn0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI3N2EwMThkNDY2NzVjNmJmMzZkZGU2MjEiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2NjgyNzE2ODI2LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiJhNTYyZDdjNTA3NDM4OTJkMDMxYWZkYmYiLCJ0aWNrZXQiOiJhY21lL1QtN2I1NmYzNzMtY2Y1OC00ZDEzLWEwYTEtMTQ2ZDFmZDEzYTgzIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.EOKXvFxAntqkuSgVnPv-f07VGIoxIXgoh2oDSPg3Bx52r9ICE57OuqZU93Dav8d1mSkztFeNNvJyxYjlSu9UBA","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 30, 'check_started', 1798682716912, '{"actionId":"ac7e269f2378d1151d1ea043","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 15, 'action_judged', 1798682717067, '{"actionId":"d2fcc758b50d43d375aa8970","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ca7608b56312f26a5353c3de","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"holding:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 16, 'request_opened', 1798682717067, '{"requestId":"01d8d4b959932aab1ccc8bc6","actionId":"d2fcc758b50d43d375aa8970","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526682717067,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 1, 'ticket_opened', 1798682717159, '{"agent":"brisk","principal":{"tenant":"acme","id":"waiting","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 2, 'message_received', 1798682717159, '{"inputId":"36c90f1885b3e82e637bd488","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 3, 'turn_started', 1798682717159, '{"turnId":"d1322b983959b9a8a9e14da6","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 4, 'model_started', 1798682717212, '{"stepId":"cc9105539a885b9a38a6b3f0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 5, 'model_answered', 1798682717216, '{"stepId":"cc9105539a885b9a38a6b3f0","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_ffeb8318304322192792a1b3"}]}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 6, 'call_proposed', 1798682717216, '{"callId":"ffeb8318304322192792a1b3","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 7, 'action_opened', 1798682717216, '{"actionId":"ffeb8318304322192792a1b3","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 8, 'check_started', 1798682717252, '{"actionId":"ffeb8318304322192792a1b3","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 4, 'model_started', 1798682717337, '{"stepId":"9679258bdedb0a4c2016ab94","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 5, 'model_answered', 1798682717347, '{"stepId":"9679258bdedb0a4c2016ab94","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"lostRefund","arguments":"{\"orderId\":\"A-1\",\"cents\":500}","id":"call_8cd09e090871adb75afba0b1"}]}');
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 6, 'call_proposed', 1798682717347, '{"callId":"8cd09e090871adb75afba0b1","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 7, 'action_opened', 1798682717347, '{"actionId":"8cd09e090871adb75afba0b1","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 4, 'model_started', 1798682717421, '{"stepId":"1280876bab2a81aca8af6df5","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 5, 'model_answered', 1798682717424, '{"stepId":"1280876bab2a81aca8af6df5","model":"scripted","tookMs":0,"version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 6, 'reply_returned', 1798682717424, '{"stepId":"1280876bab2a81aca8af6df5","reason":"unsupported_claim","version":"1"}', '{"findings":["No committed action supports \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 1, 'ticket_opened', 1798682717523, '{"agent":"desk","principal":{"tenant":"acme","id":"resolved","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 2, 'message_received', 1798682717523, '{"inputId":"a6462743d095adc390289d10","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 31, 'action_judged', 1798682716916, '{"actionId":"ac7e269f2378d1151d1ea043","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy","after_refusal"],"resource":"be0af21627286cbf58dfd18d","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"paid:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 32, 'effect_authorized', 1798682716916, '{"effectId":"ac7e269f2378d1151d1ea043","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","idempotencyKey":"cs_ac7e269f2378d1151d1ea043","requestId":"49941c6e4865e9d5f673d9c4","claim":{"resource":"be0af21627286cbf58dfd18d","position":1,"fingerprint":"d37337e52ab5286da2f76dca"},"usage":[{"counter":"353113649943deba04a64e72","position":1,"amount":1}],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 33, 'effect_attempted', 1798682716916, '{"effectId":"ac7e269f2378d1151d1ea043","attempt":1,"sendBy":1798682721916,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 34, 'effect_settled', 1798682716922, '{"effectId":"ac7e269f2378d1151d1ea043","status":"committed","source":"run","providerId":"re_cs_ac7e269f2378d1151d1ea043","tookMs":1,"version":"1"}', '{"output":{"refundId":"re_cs_ac7e269f2378d1151d1ea043"}}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 35, 'call_answered', 1798682716922, '{"callId":"b55cd9998fd8378b4572aed3","code":"ok","version":"1"}', '{"result":{"ok":true,"data":{"refundId":"re_cs_ac7e269f2378d1151d1ea043"},"edited":{"orderId":"A-1","cents":6000}}}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 36, 'model_started', 1798682716942, '{"stepId":"d9be0c1e85d6d73556570f75","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 37, 'model_answered', 1798682716945, '{"stepId":"d9be0c1e85d6d73556570f75","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 38, 'reply_composed', 1798682716945, '{"replyId":"f9619caa840ca1e9f7e9775d","turnId":"a4b43dedc3b2fd165f15478e","receipts":[{"actionId":"ac7e269f2378d1151d1ea043","kind":"done"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nDone: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 39, 'turn_ended', 1798682716945, '{"turnId":"a4b43dedc3b2fd165f15478e","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 1, 'ticket_opened', 1798682716996, '{"agent":"desk","principal":{"tenant":"acme","id":"holding","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 2, 'message_received', 1798682716996, '{"inputId":"4153093e4160d5c1f4e7740a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 3, 'turn_started', 1798682716996, '{"turnId":"a497fff1ec00b7db1e89461e","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 4, 'model_started', 1798682717012, '{"stepId":"69bd9c4f3b3548e623253e75","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 5, 'model_answered', 1798682717014, '{"stepId":"69bd9c4f3b3548e623253e75","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_1d82887399f48b49655c8b1e"}]}');
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 6, 'call_proposed', 1798682717014, '{"callId":"1d82887399f48b49655c8b1e","tool":"getOrder","digest":"b1b4a7bb68015f232226d29e1f50608f63bba9b436e8d8526e25a44bcc5d758b","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 7, 'lookup_allowed', 1798682717014, '{"callId":"1d82887399f48b49655c8b1e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 8, 'lookup_started', 1798682717030, '{"callId":"1d82887399f48b49655c8b1e","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 9, 'lookup_succeeded', 1798682717032, '{"callId":"1d82887399f48b49655c8b1e","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 10, 'model_started', 1798682717045, '{"stepId":"bca5621cd8e2cfbfd2c3a72c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 11, 'model_answered', 1798682717047, '{"stepId":"bca5621cd8e2cfbfd2c3a72c","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_d2fcc758b50d43d375aa8970"}]}');
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 12, 'call_proposed', 1798682717047, '{"callId":"d2fcc758b50d43d375aa8970","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 13, 'action_opened', 1798682717047, '{"actionId":"d2fcc758b50d43d375aa8970","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 14, 'check_started', 1798682717063, '{"actionId":"d2fcc758b50d43d375aa8970","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 1, 'ticket_opened', 1798682717262, '{"agent":"desk","principal":{"tenant":"acme","id":"unknown","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 2, 'message_received', 1798682717262, '{"inputId":"ff9e6891cc0ef4a53ce57099","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 3, 'turn_started', 1798682717262, '{"turnId":"f519405e974ac4d954cd13a0","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 9, 'action_judged', 1798682717264, '{"actionId":"ffeb8318304322192792a1b3","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ac113a713994218318618aa2","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"waiting:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 10, 'request_opened', 1798682717264, '{"requestId":"1a8e9904050fd8a1dc207283","actionId":"ffeb8318304322192792a1b3","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526682717264,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 11, 'call_answered', 1798682717264, '{"callId":"ffeb8318304322192792a1b3","code":"awaiting_approval","version":"1"}', '{"result":{"ok":false,"code":"awaiting_approval","request":"1a8e9904050fd8a1dc207283","approver":"staff"}}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 12, 'model_started', 1798682717331, '{"stepId":"ba0cb49086e209f0889a1f5f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 13, 'model_answered', 1798682717344, '{"stepId":"ba0cb49086e209f0889a1f5f","model":"scripted","tookMs":1,"version":"1"}', '{"text":"I have asked.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 14, 'reply_composed', 1798682717344, '{"replyId":"cf063be43a05cba42db609a2","turnId":"d1322b983959b9a8a9e14da6","receipts":[{"actionId":"ffeb8318304322192792a1b3","kind":"waiting"}],"via":"journal","version":"1"}', '{"text":"I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 15, 'turn_ended', 1798682717344, '{"turnId":"d1322b983959b9a8a9e14da6","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 1, 'ticket_opened', 1798682717355, '{"agent":"desk","principal":{"tenant":"acme","id":"draft","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 2, 'message_received', 1798682717355, '{"inputId":"09b46a31d026ea7803eaf874","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 3, 'turn_started', 1798682717355, '{"turnId":"a9f0d7ff358efaec6c2eb8a8","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 8, 'check_started', 1798682717414, '{"actionId":"8cd09e090871adb75afba0b1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 1, 'ticket_opened', 1798682717427, '{"agent":"desk","principal":{"tenant":"acme","id":"handover","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 2, 'message_received', 1798682717427, '{"inputId":"5cc4c804a0ed9a72daf53992","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 3, 'turn_started', 1798682717427, '{"turnId":"9e9cf88b8b3f5f946f98f38a","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 9, 'action_judged', 1798682717426, '{"actionId":"8cd09e090871adb75afba0b1","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[],"resourceKey":"unknown:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 10, 'check_started', 1798682717450, '{"actionId":"8cd09e090871adb75afba0b1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 11, 'action_judged', 1798682717459, '{"actionId":"8cd09e090871adb75afba0b1","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[],"resourceKey":"unknown:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 12, 'effect_authorized', 1798682717459, '{"effectId":"8cd09e090871adb75afba0b1","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","idempotencyKey":"cs_8cd09e090871adb75afba0b1","claim":{"resource":"2f5a79bbe1e975c04a0abdec","position":1,"fingerprint":"b34d1d13678dd09920ef1986"},"usage":[],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 13, 'effect_attempted', 1798682717459, '{"effectId":"8cd09e090871adb75afba0b1","attempt":1,"sendBy":1798682722459,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 14, 'effect_in_doubt', 1798682717468, '{"effectId":"8cd09e090871adb75afba0b1","attempt":1,"code":"adapter_or_tool_error","tookMs":0,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 15, 'effect_unknown', 1798682717468, '{"effectId":"8cd09e090871adb75afba0b1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 16, 'call_answered', 1798682717468, '{"callId":"8cd09e090871adb75afba0b1","code":"unknown","version":"1"}', '{"result":{"ok":false,"code":"unknown"}}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 4, 'model_started', 1798682717506, '{"stepId":"4ca1440a794c67a6576f6762","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 7, 'model_started', 1798682717514, '{"stepId":"4c6277a413bc7f58a74be2b9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 5, 'model_answered', 1798682717520, '{"stepId":"4ca1440a794c67a6576f6762","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_da52dced193ba17ca389495a"}]}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 6, 'call_proposed', 1798682717520, '{"callId":"da52dced193ba17ca389495a","tool":"getOrder","digest":"dbc5c447c00dc824fe4f42a1db5691e4200d853729838ee7ff0a7502e0d6d150","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 7, 'lookup_allowed', 1798682717520, '{"callId":"da52dced193ba17ca389495a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 8, 'model_answered', 1798682717522, '{"stepId":"4c6277a413bc7f58a74be2b9","model":"scripted","tookMs":0,"version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 9, 'draft_held', 1798682717522, '{"draftId":"fbca5992a54c5658bdef5c68","turnId":"a9f0d7ff358efaec6c2eb8a8","reason":"unsupported_claim","version":"1"}', '{"text":"You will get $999.00.","findings":["No committed action supports \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 10, 'turn_ended', 1798682717522, '{"turnId":"a9f0d7ff358efaec6c2eb8a8","outcome":"draft","reason":"unsupported_claim","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 11, 'reply_composed', 1798682717522, '{"replyId":"e5e20a67ccb489c5e4c6848c","notice":"held","receipts":[],"via":"journal","version":"1"}', '{"text":"We have your message. A member of our team is checking the answer before it goes out."}');
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 17, 'model_started', 1798682717546, '{"stepId":"e0dc56b84d0b9fe62aa43548","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 18, 'model_answered', 1798682717551, '{"stepId":"e0dc56b84d0b9fe62aa43548","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 19, 'reply_composed', 1798682717551, '{"replyId":"7757332f79d1bfead83c7224","turnId":"f519405e974ac4d954cd13a0","receipts":[{"actionId":"8cd09e090871adb75afba0b1","kind":"unknown"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nNot confirmed, we are checking whether it went through: Refund $5.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 20, 'turn_ended', 1798682717551, '{"turnId":"f519405e974ac4d954cd13a0","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 4, 'model_started', 1798682717595, '{"stepId":"32b84bacef282fa5cc28760a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 5, 'model_answered', 1798682717601, '{"stepId":"32b84bacef282fa5cc28760a","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"resolve","arguments":"{}","id":"call_679eb4cabfbcb177fe24c607"}]}');
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 6, 'call_proposed', 1798682717601, '{"callId":"679eb4cabfbcb177fe24c607","tool":"resolve","digest":"5d3849d42422a7a4ff513b6626609cf132f0de3bf0774c8ee1655fc6ac6295ea","spent":true,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 7, 'resolution_requested', 1798682717601, '{"how":"confirmed","source":"agent","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 8, 'call_answered', 1798682717601, '{"callId":"679eb4cabfbcb177fe24c607","code":"ok","version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 1, 'ticket_opened', 1798682717610, '{"agent":"desk","principal":{"tenant":"acme","id":"long","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 2, 'message_received', 1798682717610, '{"inputId":"dda4e6c840577d3505fe81ba","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 3, 'turn_started', 1798682717610, '{"turnId":"a8d580c46efe92763e2f2178","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 9, 'model_started', 1798682717667, '{"stepId":"aa34c40118abdadc8b555182","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 10, 'model_answered', 1798682717669, '{"stepId":"aa34c40118abdadc8b555182","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Goodbye.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 11, 'reply_composed', 1798682717669, '{"replyId":"c51eaf20283ffaef1721b9b5","turnId":"1f22873aee5102e6719d0b35","receipts":[],"via":"journal","version":"1"}', '{"text":"Goodbye."}');
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 12, 'turn_ended', 1798682717669, '{"turnId":"1f22873aee5102e6719d0b35","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 13, 'ticket_resolved', 1798682717669, '{"how":"confirmed","source":"agent","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 4, 'model_started', 1798682717682, '{"stepId":"5e534950ff615d9a29099e0a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 5, 'model_answered', 1798682717684, '{"stepId":"5e534950ff615d9a29099e0a","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_6f88852934a0b1e793ceec22"}]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 6, 'call_proposed', 1798682717684, '{"callId":"6f88852934a0b1e793ceec22","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 7, 'lookup_allowed', 1798682717684, '{"callId":"6f88852934a0b1e793ceec22","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 10, 'model_started', 1798682717689, '{"stepId":"f9ee4f6e9c156b90d7261f67","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 11, 'model_answered', 1798682717693, '{"stepId":"f9ee4f6e9c156b90d7261f67","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"handoff","arguments":"{\"reason\":\"Asked for a person\"}","id":"call_213e907a934704db552e4762"}]}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 12, 'call_proposed', 1798682717693, '{"callId":"213e907a934704db552e4762","tool":"handoff","digest":"d5dd760661fbc687f03fed2079c17ed5984158b62ebdb2262a84839558268037","spent":false,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 13, 'call_answered', 1798682717693, '{"callId":"213e907a934704db552e4762","code":"ok","final":true,"version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 14, 'turn_ended', 1798682717693, '{"turnId":"9e9cf88b8b3f5f946f98f38a","outcome":"handoff_requested","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 15, 'handed_over', 1798682717693, '{"outcome":"handoff_requested","version":"1"}', '{"unknowns":[],"note":"Asked for a person"}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 16, 'reply_composed', 1798682717693, '{"replyId":"c553fb2517f7d0785ef2a676","notice":"handed_over","receipts":[],"via":"journal","version":"1"}', '{"text":"A member of our team is taking over, and will answer you here."}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 8, 'lookup_started', 1798682717741, '{"callId":"6f88852934a0b1e793ceec22","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 9, 'lookup_succeeded', 1798682717743, '{"callId":"6f88852934a0b1e793ceec22","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 10, 'model_started', 1798682717760, '{"stepId":"f1ec3bfeb94581aa00e6ec9f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 11, 'model_answered', 1798682717762, '{"stepId":"f1ec3bfeb94581aa00e6ec9f","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_6c440f79bdcc78d994ec5ee2"}]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 12, 'call_proposed', 1798682717762, '{"callId":"6c440f79bdcc78d994ec5ee2","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 13, 'lookup_allowed', 1798682717762, '{"callId":"6c440f79bdcc78d994ec5ee2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 14, 'lookup_started', 1798682717780, '{"callId":"6c440f79bdcc78d994ec5ee2","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 15, 'lookup_succeeded', 1798682717783, '{"callId":"6c440f79bdcc78d994ec5ee2","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 16, 'model_started', 1798682717799, '{"stepId":"d50ecaa93b286994580ba280","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 17, 'model_answered', 1798682717802, '{"stepId":"d50ecaa93b286994580ba280","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_3f88104e5c2cc2aee715f43c"}]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 18, 'call_proposed', 1798682717802, '{"callId":"3f88104e5c2cc2aee715f43c","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 19, 'lookup_allowed', 1798682717802, '{"callId":"3f88104e5c2cc2aee715f43c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 20, 'lookup_started', 1798682717818, '{"callId":"3f88104e5c2cc2aee715f43c","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 21, 'lookup_succeeded', 1798682717820, '{"callId":"3f88104e5c2cc2aee715f43c","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 22, 'model_started', 1798682717836, '{"stepId":"635023070e74d1497aa10ed2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 23, 'model_answered', 1798682717839, '{"stepId":"635023070e74d1497aa10ed2","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_9bedfd0ffeef25d37b181d18"}]}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 8, 'lookup_started', 1798682717600, '{"callId":"da52dced193ba17ca389495a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 9, 'lookup_succeeded', 1798682717606, '{"callId":"da52dced193ba17ca389495a","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 24, 'call_proposed', 1798682717839, '{"callId":"9bedfd0ffeef25d37b181d18","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 25, 'lookup_allowed', 1798682717839, '{"callId":"9bedfd0ffeef25d37b181d18","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 26, 'lookup_started', 1798682717862, '{"callId":"9bedfd0ffeef25d37b181d18","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 27, 'lookup_succeeded', 1798682717864, '{"callId":"9bedfd0ffeef25d37b181d18","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 28, 'model_started', 1798682717882, '{"stepId":"65ab8f30e77f13156b07b700","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 29, 'model_answered', 1798682717887, '{"stepId":"65ab8f30e77f13156b07b700","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_3294db032410c3c64bfb3452"}]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 30, 'call_proposed', 1798682717887, '{"callId":"3294db032410c3c64bfb3452","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 31, 'lookup_allowed', 1798682717887, '{"callId":"3294db032410c3c64bfb3452","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 32, 'lookup_started', 1798682717906, '{"callId":"3294db032410c3c64bfb3452","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 33, 'lookup_succeeded', 1798682717907, '{"callId":"3294db032410c3c64bfb3452","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 34, 'model_started', 1798682717931, '{"stepId":"cdb95e876b8f746800f951d2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 35, 'model_answered', 1798682717933, '{"stepId":"cdb95e876b8f746800f951d2","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b64c590d97bb708f08731c09"}]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 36, 'call_proposed', 1798682717933, '{"callId":"b64c590d97bb708f08731c09","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 37, 'lookup_allowed', 1798682717933, '{"callId":"b64c590d97bb708f08731c09","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 38, 'lookup_started', 1798682717950, '{"callId":"b64c590d97bb708f08731c09","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 39, 'lookup_succeeded', 1798682717953, '{"callId":"b64c590d97bb708f08731c09","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 40, 'model_started', 1798682717970, '{"stepId":"ac8ee56111f51c6c2270ae12","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 41, 'model_answered', 1798682717972, '{"stepId":"ac8ee56111f51c6c2270ae12","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_5aae43a532ae8adef1f9f8bd"}]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 42, 'call_proposed', 1798682717972, '{"callId":"5aae43a532ae8adef1f9f8bd","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 43, 'lookup_allowed', 1798682717972, '{"callId":"5aae43a532ae8adef1f9f8bd","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 44, 'lookup_started', 1798682717993, '{"callId":"5aae43a532ae8adef1f9f8bd","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 45, 'lookup_succeeded', 1798682717995, '{"callId":"5aae43a532ae8adef1f9f8bd","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 46, 'model_started', 1798682718016, '{"stepId":"0b4acc3d7d9fb11821c8a79c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 47, 'model_answered', 1798682718019, '{"stepId":"0b4acc3d7d9fb11821c8a79c","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_04b518b332342e38c222821f"}]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 48, 'call_proposed', 1798682718019, '{"callId":"04b518b332342e38c222821f","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 49, 'lookup_allowed', 1798682718019, '{"callId":"04b518b332342e38c222821f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 50, 'lookup_started', 1798682719070, '{"callId":"04b518b332342e38c222821f","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 51, 'lookup_succeeded', 1798682719072, '{"callId":"04b518b332342e38c222821f","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 52, 'model_started', 1798682719089, '{"stepId":"71ac63425ee1ba5931b40920","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 53, 'model_answered', 1798682719091, '{"stepId":"71ac63425ee1ba5931b40920","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_0ea6a8e5b612a53f26e0f7d4"}]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 54, 'call_proposed', 1798682719091, '{"callId":"0ea6a8e5b612a53f26e0f7d4","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 55, 'lookup_allowed', 1798682719091, '{"callId":"0ea6a8e5b612a53f26e0f7d4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 56, 'lookup_started', 1798682719114, '{"callId":"0ea6a8e5b612a53f26e0f7d4","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 57, 'lookup_succeeded', 1798682719116, '{"callId":"0ea6a8e5b612a53f26e0f7d4","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 58, 'model_started', 1798682719135, '{"stepId":"4bfd06ec8183fbefc7452be1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 59, 'model_answered', 1798682719141, '{"stepId":"4bfd06ec8183fbefc7452be1","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b2e5737c95cbc1b3547abcf8"}]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 60, 'call_proposed', 1798682719141, '{"callId":"b2e5737c95cbc1b3547abcf8","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 61, 'lookup_allowed', 1798682719141, '{"callId":"b2e5737c95cbc1b3547abcf8","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 62, 'lookup_started', 1798682719160, '{"callId":"b2e5737c95cbc1b3547abcf8","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 63, 'lookup_succeeded', 1798682719161, '{"callId":"b2e5737c95cbc1b3547abcf8","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 64, 'model_started', 1798682719186, '{"stepId":"fb59a88ecabd0da6d49ab6d7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 65, 'model_answered', 1798682719188, '{"stepId":"fb59a88ecabd0da6d49ab6d7","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 66, 'reply_composed', 1798682719188, '{"replyId":"5d9aa24a89844892390a9509","turnId":"a8d580c46efe92763e2f2178","receipts":[],"via":"journal","version":"1"}', '{"text":"Anything else?"}');
INSERT INTO cs_events VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 67, 'turn_ended', 1798682719188, '{"turnId":"a8d580c46efe92763e2f2178","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 17, 'reply_composed', 1798682719234, '{"replyId":"3f59bbeda91c77155890f57a","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"answers":1,"receipts":[],"via":"journal","version":"1"}', '{"text":"A person here."}');
INSERT INTO cs_events VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 18, 'input_answered', 1798682719234, '{"inputId":"b3786d49fcbe98bace3b8195","kind":"reply","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiMDVlYTdhOTIzZjMzZTJlN2NlOTdkNTRkIn0.eyJ2ZXJiIjoicmVwbHkiLCJpZCI6ImIzNzg2ZDQ5ZmNiZTk4YmFjZTNiODE5NSIsInRpY2tldCI6ImFjbWUvVC0xOGZjZDI4ZC0wNmNhLTQzODMtOTFkNS1hZjI2ZWY3MGU3NzgiLCJkZXRhaWxIYXNoIjoiOWUwZWRhMzI4ZTg5YjhmYWI1M2YzMTM1YTEyZTExMDk4NTA4NGIxMjQxNjgwZTI5NzZiMTQxMzg4ZWIxZjVmNCIsImFwcHJvdmVyIjp7ImtpbmQiOiJzdGFmZiIsInRlbmFudCI6ImFjbWUiLCJpZCI6InN1cHBvcnQtMSIsInJvbGVzIjpbInN1cHBvcnQiXX19.i2BmSumh76lpjBhjmJlRv6w9bgLnAmncXyMOrdr2ui2LyauvsICV_Ej0DTYMNFcoU-EOdtHgXP0S3qnGQBQhCQ","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_migrations VALUES ('journal');
INSERT INTO cs_migrations VALUES ('server');
INSERT INTO cs_migrations VALUES ('outbox');
INSERT INTO cs_migrations VALUES ('seals');
INSERT INTO cs_migrations VALUES ('lifecycle');
INSERT INTO cs_migrations VALUES ('search_and_figures');
INSERT INTO cs_pause_history VALUES ('00000007595536948456 69ae8e1d-8469-44b3-8de6-d0c68e04d305', 'brisk', '', 'lostRefund', 'set', '{"by":"ops"}', 1798682719245);
INSERT INTO cs_pauses VALUES ('brisk', '', 'lostRefund', '{"by":"ops"}', 1798682719245);
INSERT INTO cs_refusals VALUES ('b55cd9998fd8378b4572aed3', 'acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 'be0af21627286cbf58dfd18d', '[{"role":"lead","count":1}]', 1798682716884);
INSERT INTO cs_requests VALUES ('77a018d46675c6bf36dde621', 'acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 'acme', 'paid', 'refund', 'replaced', '0b042fbb93215d76c1f8ee15', 1798682716826, 3526682716826, 1798682716884);
INSERT INTO cs_requests VALUES ('49941c6e4865e9d5f673d9c4', 'acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 'acme', 'paid', 'refund', 'used', '015bde5b20dc261172d6eba0', 1798682716884, 3526682716826, 1798682716884);
INSERT INTO cs_requests VALUES ('01d8d4b959932aab1ccc8bc6', 'acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 'acme', 'holding', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798682717067, 3526682717067, NULL);
INSERT INTO cs_requests VALUES ('1a8e9904050fd8a1dc207283', 'acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 'acme', 'waiting', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798682717264, 3526682717264, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-e0fe6643-0fbe-4ec1-806e-4b3b5a93b674', 'acme', 'T-e0fe6643-0fbe-4ec1-806e-4b3b5a93b674', 'desk', 'cancelled', 'closed', 'cancelled', NULL, 0, 0, 0, 1798682715385, 1798682715480, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-E0FE6643-0FBE-4EC1-806E-4B3B5A93B674
CANCELLED', '', '1', '{"ending":"closed","isAssumed":false,"wasReopened":false,"wasRejected":false}', NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 'acme', 'T-7b56f373-cf58-4d13-a0a1-146d1fd13a83', 'desk', 'paid', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798682715545, 1798682716945, 3526682716945, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-7B56F373-CF58-4D13-A0A1-146D1FD13A83
PAID', '47DEQpj8 4QyyUGN6 4XlW5mNQ FqNuhvb- jShCIJdd tpjYbGei yDYfm0aO', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 1400, '58');
INSERT INTO cs_tickets VALUES ('acme/T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 'acme', 'T-e88ec092-59de-42c0-9701-6b0ed8b143fa', 'desk', 'holding', 'waiting_for_approver', NULL, NULL, 0, 0, 0, 1798682716996, 1798682717067, 3526682717047, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-E88EC092-59DE-42C0-9701-6B0ED8B143FA
HOLDING', '47DEQpj8 oclzPlr- SVh5eoZF FqNuhvb- jShCIJdd', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 'acme', 'T-7ab8ce95-dbb6-4c38-b682-812731f7b040', 'brisk', 'waiting', 'waiting_for_approver', 'replied', NULL, 0, 0, 0, 1798682717159, 1798682717344, 3526682717264, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-7AB8CE95-DBB6-4C38-B682-812731F7B040
WAITING', '47DEQpj8 8chUph-U d6rxBcKM FqNuhvb- jShCIJdd', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 185, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-da1f601e-fb42-4522-9798-3f48763f585c', 'acme', 'T-da1f601e-fb42-4522-9798-3f48763f585c', 'desk', 'draft', 'waiting_for_approver', 'draft', 'unsupported_claim', 0, 0, 0, 1798682717355, 1798682717522, 3526682717522, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-DA1F601E-FB42-4522-9798-3F48763F585C
DRAFT', '', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-9480d84b-7801-4862-97eb-3f14ba098600', 'acme', 'T-9480d84b-7801-4862-97eb-3f14ba098600', 'desk', 'unknown', 'waiting_for_staff', 'replied', NULL, 0, 0, 0, 1798682717262, 1798682717551, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-9480D84B-7801-4862-97EB-3F14BA098600
UNKNOWN', '47DEQpj8 bO_u5RdC I3WZl7PF FqNuhvb- BgTNMTj-', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 289, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 'acme', 'T-5362b61b-1965-47db-8dc6-a167ca25c3ce', 'desk', 'resolved', 'resolved', 'replied', NULL, 0, 0, 0, 1798682717523, 1798682717669, NULL, NULL, NULL, NULL, NULL, NULL, 0, 'confirmed', NULL, 'T-5362B61B-1965-47DB-8DC6-A167CA25C3CE
RESOLVED', '', '1', '{"ending":"agent","isAssumed":false,"wasReopened":false,"wasRejected":false}', 146, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 'acme', 'T-5c51a698-96c6-4c78-b978-f3fc3dbb55d2', 'desk', 'long', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798682717610, 1798682719188, 3526682719188, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-5C51A698-96C6-4C78-B978-F3FC3DBB55D2
LONG', '47DEQpj8 FqNuhvb-', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 1578, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-18fcd28d-06ca-4383-91d5-af26ef70e778', 'acme', 'T-18fcd28d-06ca-4383-91d5-af26ef70e778', 'desk', 'handover', 'with_people', 'handoff_requested', NULL, 0, 0, 0, 1798682717427, 1798682719234, NULL, NULL, NULL, 'handoff_requested', NULL, NULL, 0, NULL, NULL, 'T-18FCD28D-06CA-4383-91D5-AF26EF70E778
HANDOVER', '47DEQpj8 FqNuhvb-', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false,"handover":{"outcome":"handoff_requested"}}', 1807, '1541');
INSERT INTO cs_usage VALUES ('353113649943deba04a64e72', 1, 'ac7e269f2378d1151d1ea043', 1, 0, 1798682716916);
ALTER TABLE ONLY cs_api_keys
    ADD CONSTRAINT cs_api_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY cs_api_keys
    ADD CONSTRAINT cs_api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_blobs
    ADD CONSTRAINT cs_blobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_checkpoint
    ADD CONSTRAINT cs_checkpoint_pkey PRIMARY KEY (size);
ALTER TABLE ONLY cs_customers
    ADD CONSTRAINT cs_customers_pkey PRIMARY KEY (customer, ticket);
ALTER TABLE ONLY cs_deployed
    ADD CONSTRAINT cs_deployed_pkey PRIMARY KEY (agent, tool);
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
ALTER TABLE ONLY cs_pause_history
    ADD CONSTRAINT cs_pause_history_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_pauses
    ADD CONSTRAINT cs_pauses_pkey PRIMARY KEY (agent, tenant, tool);
ALTER TABLE ONLY cs_refusals
    ADD CONSTRAINT cs_refusals_pkey PRIMARY KEY (action);
ALTER TABLE ONLY cs_requests
    ADD CONSTRAINT cs_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_seal_nodes
    ADD CONSTRAINT cs_seal_nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_seals
    ADD CONSTRAINT cs_seals_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY cs_subscriptions
    ADD CONSTRAINT cs_subscriptions_pkey PRIMARY KEY (type, tenant, subscriber);
ALTER TABLE ONLY cs_tickets
    ADD CONSTRAINT cs_tickets_pkey PRIMARY KEY (ticket);
ALTER TABLE ONLY cs_usage
    ADD CONSTRAINT cs_usage_pkey PRIMARY KEY (counter, "position");
CREATE INDEX cs_blobs_by_ticket ON cs_blobs USING btree (ticket);
CREATE INDEX cs_drafts_open ON cs_drafts USING btree (created_at, id) WHERE (status = 'open'::text);
CREATE INDEX cs_effects_by_customer ON cs_effects USING btree (customer, created_at);
CREATE INDEX cs_effects_for_people ON cs_effects USING btree (created_at, id) WHERE (attention = 1);
CREATE INDEX cs_effects_newest ON cs_effects USING btree (created_at, id);
CREATE INDEX cs_events_figures ON cs_events USING btree (type, at) WHERE ((type = 'turn_ended'::text) OR (type = 'model_answered'::text) OR (type = 'model_failed'::text) OR (type = 'call_denied'::text) OR (type = 'action_stopped'::text));
CREATE INDEX cs_outbox_due ON cs_outbox USING btree (subscriber, due_at);
CREATE INDEX cs_refusals_by_resource ON cs_refusals USING btree (resource, at);
CREATE INDEX cs_requests_by_customer ON cs_requests USING btree (customer) WHERE (status = 'open'::text);
CREATE INDEX cs_requests_by_ticket ON cs_requests USING btree (ticket);
CREATE INDEX cs_requests_decided ON cs_requests USING btree (decided_at) WHERE (decided_at IS NOT NULL);
CREATE INDEX cs_requests_open ON cs_requests USING btree (expires_at, id) WHERE (status = 'open'::text);
CREATE INDEX cs_seals_by_ticket ON cs_seals USING btree (ticket, through);
CREATE INDEX cs_tickets_busy ON cs_tickets USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX cs_tickets_by_customer ON cs_tickets USING btree (customer);
CREATE INDEX cs_tickets_by_status ON cs_tickets USING btree (status, created_at, ticket);
CREATE INDEX cs_tickets_by_tenant ON cs_tickets USING btree (tenant, created_at, ticket);
CREATE INDEX cs_tickets_by_tenant_status ON cs_tickets USING btree (tenant, status, created_at, ticket);
CREATE INDEX cs_tickets_changed ON cs_tickets USING btree (updated_at);
CREATE INDEX cs_tickets_inbox ON cs_tickets USING btree (COALESCE(waiting_since, '9007199254740991'::bigint), ticket) WHERE (status = 'with_people'::text);
CREATE INDEX cs_tickets_newest ON cs_tickets USING btree (created_at, ticket);
CREATE INDEX cs_tickets_unindexed ON cs_tickets USING btree (ticket) WHERE (terms IS NULL);
CREATE INDEX cs_tickets_waiting_on ON cs_tickets USING btree (waiting_on) WHERE (waiting_on IS NOT NULL);
CREATE INDEX cs_usage_by_effect ON cs_usage USING btree (effect);
CREATE INDEX cs_usage_in_window ON cs_usage USING btree (counter, at);
