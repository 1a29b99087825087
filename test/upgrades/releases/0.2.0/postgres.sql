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
INSERT INTO cs_deployed VALUES ('desk', '', 1798689637023);
INSERT INTO cs_deployed VALUES ('desk', 'getOrder', 1798689637023);
INSERT INTO cs_deployed VALUES ('desk', 'refund', 1798689637023);
INSERT INTO cs_deployed VALUES ('desk', 'lostRefund', 1798689637023);
INSERT INTO cs_deployed VALUES ('brisk', '', 1798689637023);
INSERT INTO cs_deployed VALUES ('brisk', 'getOrder', 1798689637023);
INSERT INTO cs_deployed VALUES ('brisk', 'refund', 1798689637023);
INSERT INTO cs_deployed VALUES ('brisk', 'lostRefund', 1798689637023);
INSERT INTO cs_drafts VALUES ('cba801d124c07d3578da358d', 'acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 'acme', 'open', 1798689640026);
INSERT INTO cs_effects VALUES ('935a012cf45967cb8cbd81fa', 'acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 'acme', 'paid', 'refund', 'be0af21627286cbf58dfd18d', 1, 'committed', 0, 1798689639307, 1798689639312, 'd37337e52ab5286da2f76dca');
INSERT INTO cs_effects VALUES ('8ff418b404363635481e59c0', 'acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 'acme', 'unknown', 'lostRefund', '2f5a79bbe1e975c04a0abdec', 1, 'unknown', 1, 1798689640019, 1798689640053, 'b34d1d13678dd09920ef1986');
INSERT INTO cs_events VALUES ('acme/T-12702782-a18a-48e4-b331-d1ef73d2725d', 1, 'ticket_opened', 1798689637795, '{"agent":"desk","principal":{"tenant":"acme","id":"cancelled","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-12702782-a18a-48e4-b331-d1ef73d2725d', 2, 'message_received', 1798689637795, '{"inputId":"b5b58bcc7e4fedd217ce324a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-12702782-a18a-48e4-b331-d1ef73d2725d', 3, 'turn_started', 1798689637795, '{"turnId":"57e81659338824b1dcaa5e71","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-12702782-a18a-48e4-b331-d1ef73d2725d', 4, 'model_started', 1798689637823, '{"stepId":"4b37c5d39a5b42a8ad4d64dc","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-12702782-a18a-48e4-b331-d1ef73d2725d', 5, 'turn_ended', 1798689637861, '{"turnId":"57e81659338824b1dcaa5e71","outcome":"cancelled","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-12702782-a18a-48e4-b331-d1ef73d2725d', 6, 'ticket_closed', 1798689637861, '{"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-12702782-a18a-48e4-b331-d1ef73d2725d', 7, 'input_answered', 1798689637861, '{"inputId":"511f4806-26ac-46e8-a24d-884f5ac35e0e","kind":"cancel","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 1, 'ticket_opened', 1798689637949, '{"agent":"desk","principal":{"tenant":"acme","id":"paid","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 2, 'message_received', 1798689637949, '{"inputId":"d291a8e08b4057bef5a928ea","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 3, 'turn_started', 1798689637949, '{"turnId":"d14f7e171c8064c05dcc832d","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 4, 'model_started', 1798689637988, '{"stepId":"e075fe45ed1849a471189a7f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 5, 'model_failed', 1798689637992, '{"stepId":"e075fe45ed1849a471189a7f","fault":"unavailable","tookMs":0,"retryAt":1798689638181,"outage":true,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 6, 'model_started', 1798689639048, '{"stepId":"4f30a797c8c7c5cb8f07e935","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 7, 'model_answered', 1798689639050, '{"stepId":"4f30a797c8c7c5cb8f07e935","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_7cbefee0272942362d978a2e"},{"name":"getOrder","arguments":"{\"orderId\":\"A-2\"}","id":"call_3f9746e48b70e86528e862de"}]}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 8, 'call_proposed', 1798689639050, '{"callId":"7cbefee0272942362d978a2e","tool":"getOrder","digest":"44846bf562e7b7b5a49b195b4cab722646e8d010096784c9bfc17b3fac8d7e00","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 9, 'lookup_allowed', 1798689639050, '{"callId":"7cbefee0272942362d978a2e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 10, 'call_proposed', 1798689639050, '{"callId":"3f9746e48b70e86528e862de","tool":"getOrder","digest":"d78ca1b55c875d75d59d7ad4ff82eb500ebe1b23ec215cce123a162be0a20df5","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-2"}}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 11, 'lookup_allowed', 1798689639050, '{"callId":"3f9746e48b70e86528e862de","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 12, 'lookup_started', 1798689639117, '{"callId":"7cbefee0272942362d978a2e","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 13, 'lookup_started', 1798689639122, '{"callId":"3f9746e48b70e86528e862de","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 14, 'lookup_succeeded', 1798689639126, '{"callId":"7cbefee0272942362d978a2e","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 15, 'lookup_succeeded', 1798689639127, '{"callId":"3f9746e48b70e86528e862de","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 16, 'model_started', 1798689639155, '{"stepId":"3d3668b51ef96bf41f3d2fc8","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 17, 'model_answered', 1798689639157, '{"stepId":"3d3668b51ef96bf41f3d2fc8","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":7000}","id":"call_b841818344de6fa333e66f8e"}]}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 18, 'call_proposed', 1798689639157, '{"callId":"b841818344de6fa333e66f8e","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 19, 'action_opened', 1798689639157, '{"actionId":"b841818344de6fa333e66f8e","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 20, 'check_started', 1798689639183, '{"actionId":"b841818344de6fa333e66f8e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 21, 'action_judged', 1798689639187, '{"actionId":"b841818344de6fa333e66f8e","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $70.00 on A-1","origins":[],"resourceKey":"paid:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 22, 'request_opened', 1798689639187, '{"requestId":"f3b222883a754e56c1b20ac5","actionId":"b841818344de6fa333e66f8e","summaryHash":"81e89691b39c6f06dc3cfad1a7410061dc28a001f11e3041913f986d2f11406a","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526689639187,"position":0,"version":"1"}', '{"summary":"Refund $70.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 23, 'action_stopped', 1798689639273, '{"actionId":"b841818344de6fa333e66f8e","status":"replaced","code":"replaced","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 24, 'action_opened', 1798689639273, '{"actionId":"935a012cf45967cb8cbd81fa","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","replaces":"b841818344de6fa333e66f8e","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 25, 'action_judged', 1798689639273, '{"actionId":"935a012cf45967cb8cbd81fa","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"paid:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 26, 'request_opened', 1798689639273, '{"requestId":"5382a246c74c71adc3e9bcd7","actionId":"935a012cf45967cb8cbd81fa","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526689639187,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 27, 'request_signed', 1798689639273, '{"requestId":"5382a246c74c71adc3e9bcd7","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiOWY4MWEyNWJiOGJhNDc4M2VhYWE1YTI2In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiJmM2IyMjI4ODNhNzU0ZTU2YzFiMjBhYzUiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2Njg5NjM5MTg3LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiI3NTk1OGFkZTRmN2E3ZjIxYWNjMDc0MDQiLCJ0aWNrZXQiOiJhY21lL1QtMDA2ZWYyYzEtNTMxMy00ZDliLTk2MTMtZTFlZThlMjYyYzI0IiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.i3jX-VLYhB9vLSAH0jTw-FLdgg4b1gjEx_xhwO5Sur2H9gmHPzp9GCY8TzlZTyeiOJoHURndDqyRkkOgLST-Dg","version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 28, 'request_granted', 1798689639273, '{"requestId":"5382a246c74c71adc3e9bcd7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 29, 'input_answered', 1798689639273, '{"inputId":"75958ade4f7a7f21acc07404","kind":"edit","subject":"f3b222883a754e56c1b20ac5","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiOWY4MWEyNWJiOGJhNDc4M2VhYWE1YTI2In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiJmM2IyMjI4ODNhNzU0ZTU2YzFiMjBhYzUiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2Njg5NjM5MTg3LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiI3NTk1OGFkZTRmN2E3ZjIxYWNjMDc0MDQiLCJ0aWNrZXQiOiJhY21lL1QtMDA2ZWYyYzEtNTMxMy00ZDliLTk2MTMtZTFlZThlMjYyYzI0IiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.i3jX-VLYhB9vLSAH0jTw-FLdgg4b1gjEx_xhwO5Sur2H9gmHPzp9GCY8TzlZTyeiOJoHURndDqyRkkOgLST-Dg","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 30, 'check_started', 1798689639304, '{"actionId":"935a012cf45967cb8cbd81fa","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 15, 'action_judged', 1798689639539, '{"actionId":"ce52d460005069db059b0ad4","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ca7608b56312f26a5353c3de","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"holding:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 16, 'request_opened', 1798689639539, '{"requestId":"1502a8f10e6699a64cbd78c8","actionId":"ce52d460005069db059b0ad4","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526689639539,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 1, 'ticket_opened', 1798689639596, '{"agent":"brisk","principal":{"tenant":"acme","id":"waiting","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 2, 'message_received', 1798689639596, '{"inputId":"36c90f1885b3e82e637bd488","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 3, 'turn_started', 1798689639596, '{"turnId":"13fe9a532950682b40c3b75b","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 4, 'model_started', 1798689639626, '{"stepId":"f94d2f8330e805db2e3da0bd","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 5, 'model_answered', 1798689639635, '{"stepId":"f94d2f8330e805db2e3da0bd","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_d2ce01845f48e1793e8831d6"}]}');
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 6, 'call_proposed', 1798689639635, '{"callId":"d2ce01845f48e1793e8831d6","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 7, 'action_opened', 1798689639635, '{"actionId":"d2ce01845f48e1793e8831d6","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 1, 'ticket_opened', 1798689639711, '{"agent":"desk","principal":{"tenant":"acme","id":"unknown","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 2, 'message_received', 1798689639711, '{"inputId":"ff9e6891cc0ef4a53ce57099","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 3, 'turn_started', 1798689639711, '{"turnId":"458669c4ebe005e542cab4ce","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 9, 'action_judged', 1798689639719, '{"actionId":"d2ce01845f48e1793e8831d6","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ac113a713994218318618aa2","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"waiting:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 10, 'request_opened', 1798689639719, '{"requestId":"48e6040236157bac270a2662","actionId":"d2ce01845f48e1793e8831d6","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526689639719,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 11, 'call_answered', 1798689639719, '{"callId":"d2ce01845f48e1793e8831d6","code":"awaiting_approval","version":"1"}', '{"result":{"ok":false,"code":"awaiting_approval","request":"48e6040236157bac270a2662","approver":"staff"}}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 4, 'model_started', 1798689639783, '{"stepId":"8ccb1560f15ce92583d37770","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 5, 'model_answered', 1798689639787, '{"stepId":"8ccb1560f15ce92583d37770","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"lostRefund","arguments":"{\"orderId\":\"A-1\",\"cents\":500}","id":"call_8ff418b404363635481e59c0"}]}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 31, 'action_judged', 1798689639307, '{"actionId":"935a012cf45967cb8cbd81fa","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy","after_refusal"],"resource":"be0af21627286cbf58dfd18d","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"paid:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 32, 'effect_authorized', 1798689639307, '{"effectId":"935a012cf45967cb8cbd81fa","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","idempotencyKey":"cs_935a012cf45967cb8cbd81fa","requestId":"5382a246c74c71adc3e9bcd7","claim":{"resource":"be0af21627286cbf58dfd18d","position":1,"fingerprint":"d37337e52ab5286da2f76dca"},"usage":[{"counter":"353113649943deba04a64e72","position":1,"amount":1}],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 33, 'effect_attempted', 1798689639307, '{"effectId":"935a012cf45967cb8cbd81fa","attempt":1,"sendBy":1798689644307,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 34, 'effect_settled', 1798689639312, '{"effectId":"935a012cf45967cb8cbd81fa","status":"committed","source":"run","providerId":"re_cs_935a012cf45967cb8cbd81fa","tookMs":0,"version":"1"}', '{"output":{"refundId":"re_cs_935a012cf45967cb8cbd81fa"}}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 35, 'call_answered', 1798689639312, '{"callId":"b841818344de6fa333e66f8e","code":"ok","version":"1"}', '{"result":{"ok":true,"data":{"refundId":"re_cs_935a012cf45967cb8cbd81fa"},"edited":{"orderId":"A-1","cents":6000}}}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 36, 'model_started', 1798689639337, '{"stepId":"262b7b8d4a33de0d86990848","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 37, 'model_answered', 1798689639339, '{"stepId":"262b7b8d4a33de0d86990848","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 38, 'reply_composed', 1798689639339, '{"replyId":"18c6ea6453d9b61ef54322c1","turnId":"d14f7e171c8064c05dcc832d","receipts":[{"actionId":"935a012cf45967cb8cbd81fa","kind":"done"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nDone: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 39, 'turn_ended', 1798689639339, '{"turnId":"d14f7e171c8064c05dcc832d","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 1, 'ticket_opened', 1798689639399, '{"agent":"desk","principal":{"tenant":"acme","id":"holding","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 2, 'message_received', 1798689639399, '{"inputId":"4153093e4160d5c1f4e7740a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 3, 'turn_started', 1798689639399, '{"turnId":"706ee0434ad7d876f9d07721","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 4, 'model_started', 1798689639428, '{"stepId":"514498a28c17d28eadbe1380","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 5, 'model_answered', 1798689639432, '{"stepId":"514498a28c17d28eadbe1380","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_4a4bd8ede2f46ff83c4667b8"}]}');
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 6, 'call_proposed', 1798689639432, '{"callId":"4a4bd8ede2f46ff83c4667b8","tool":"getOrder","digest":"b1b4a7bb68015f232226d29e1f50608f63bba9b436e8d8526e25a44bcc5d758b","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 7, 'lookup_allowed', 1798689639432, '{"callId":"4a4bd8ede2f46ff83c4667b8","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 8, 'lookup_started', 1798689639456, '{"callId":"4a4bd8ede2f46ff83c4667b8","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 9, 'lookup_succeeded', 1798689639459, '{"callId":"4a4bd8ede2f46ff83c4667b8","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 10, 'model_started', 1798689639500, '{"stepId":"9e8073cbd951b1e640c8de4a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 11, 'model_answered', 1798689639503, '{"stepId":"9e8073cbd951b1e640c8de4a","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_ce52d460005069db059b0ad4"}]}');
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 12, 'call_proposed', 1798689639503, '{"callId":"ce52d460005069db059b0ad4","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 13, 'action_opened', 1798689639503, '{"actionId":"ce52d460005069db059b0ad4","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 14, 'check_started', 1798689639535, '{"actionId":"ce52d460005069db059b0ad4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 8, 'check_started', 1798689639709, '{"actionId":"d2ce01845f48e1793e8831d6","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 12, 'model_started', 1798689639814, '{"stepId":"9998575f7b7753bf095b45cc","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 13, 'model_answered', 1798689639823, '{"stepId":"9998575f7b7753bf095b45cc","model":"scripted","tookMs":0,"version":"1"}', '{"text":"I have asked.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 14, 'reply_composed', 1798689639823, '{"replyId":"4832e8e238d370f9b368e42d","turnId":"13fe9a532950682b40c3b75b","receipts":[{"actionId":"d2ce01845f48e1793e8831d6","kind":"waiting"}],"via":"journal","version":"1"}', '{"text":"I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 15, 'turn_ended', 1798689639823, '{"turnId":"13fe9a532950682b40c3b75b","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 8, 'check_started', 1798689639855, '{"actionId":"8ff418b404363635481e59c0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 9, 'action_judged', 1798689639866, '{"actionId":"8ff418b404363635481e59c0","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[],"resourceKey":"unknown:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 4, 'model_started', 1798689639917, '{"stepId":"135645ed52af6e454d25ec5e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 5, 'model_answered', 1798689639942, '{"stepId":"135645ed52af6e454d25ec5e","model":"scripted","tookMs":0,"version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 6, 'call_proposed', 1798689639787, '{"callId":"8ff418b404363635481e59c0","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 7, 'action_opened', 1798689639787, '{"actionId":"8ff418b404363635481e59c0","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 1, 'ticket_opened', 1798689639808, '{"agent":"desk","principal":{"tenant":"acme","id":"draft","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 2, 'message_received', 1798689639808, '{"inputId":"09b46a31d026ea7803eaf874","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 3, 'turn_started', 1798689639808, '{"turnId":"d4aeda9686d77bc46cf5c6f3","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 10, 'check_started', 1798689640001, '{"actionId":"8ff418b404363635481e59c0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 7, 'model_started', 1798689640015, '{"stepId":"cd2e9602a1ed7aad7fc9d0f6","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 8, 'model_answered', 1798689640026, '{"stepId":"cd2e9602a1ed7aad7fc9d0f6","model":"scripted","tookMs":1,"version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 9, 'draft_held', 1798689640026, '{"draftId":"cba801d124c07d3578da358d","turnId":"d4aeda9686d77bc46cf5c6f3","reason":"unsupported_claim","version":"1"}', '{"text":"You will get $999.00.","findings":["No committed action supports \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 10, 'turn_ended', 1798689640026, '{"turnId":"d4aeda9686d77bc46cf5c6f3","outcome":"draft","reason":"unsupported_claim","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 11, 'reply_composed', 1798689640026, '{"replyId":"e4ed0f4baa33536ab69d63c1","notice":"held","receipts":[],"via":"journal","version":"1"}', '{"text":"We have your message. A member of our team is checking the answer before it goes out."}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 4, 'model_started', 1798689640050, '{"stepId":"df919ad78971386f8babbfdb","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 5, 'model_answered', 1798689640054, '{"stepId":"df919ad78971386f8babbfdb","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_84e67da587d93287c881be17"}]}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 6, 'call_proposed', 1798689640054, '{"callId":"84e67da587d93287c881be17","tool":"getOrder","digest":"dbc5c447c00dc824fe4f42a1db5691e4200d853729838ee7ff0a7502e0d6d150","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 7, 'lookup_allowed', 1798689640054, '{"callId":"84e67da587d93287c881be17","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 11, 'model_answered', 1798689640270, '{"stepId":"18a19416d6899c7bc6f8ff5c","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"handoff","arguments":"{\"reason\":\"Asked for a person\"}","id":"call_5310d9c72c4cd2e92810c413"}]}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 12, 'call_proposed', 1798689640270, '{"callId":"5310d9c72c4cd2e92810c413","tool":"handoff","digest":"d5dd760661fbc687f03fed2079c17ed5984158b62ebdb2262a84839558268037","spent":false,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 13, 'call_answered', 1798689640270, '{"callId":"5310d9c72c4cd2e92810c413","code":"ok","final":true,"version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 14, 'turn_ended', 1798689640270, '{"turnId":"521b8c5b9c2dea26bf839593","outcome":"handoff_requested","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 15, 'handed_over', 1798689640270, '{"outcome":"handoff_requested","version":"1"}', '{"unknowns":[],"note":"Asked for a person"}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 16, 'reply_composed', 1798689640270, '{"replyId":"7e54f066ce5217b46aa047ea","notice":"handed_over","receipts":[],"via":"journal","version":"1"}', '{"text":"A member of our team is taking over, and will answer you here."}');
INSERT INTO cs_events VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 6, 'reply_returned', 1798689639942, '{"stepId":"135645ed52af6e454d25ec5e","reason":"unsupported_claim","version":"1"}', '{"findings":["No committed action supports \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 1, 'ticket_opened', 1798689639991, '{"agent":"desk","principal":{"tenant":"acme","id":"handover","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 2, 'message_received', 1798689639991, '{"inputId":"5cc4c804a0ed9a72daf53992","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 3, 'turn_started', 1798689639991, '{"turnId":"521b8c5b9c2dea26bf839593","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 11, 'action_judged', 1798689640019, '{"actionId":"8ff418b404363635481e59c0","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[],"resourceKey":"unknown:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 12, 'effect_authorized', 1798689640019, '{"effectId":"8ff418b404363635481e59c0","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","idempotencyKey":"cs_8ff418b404363635481e59c0","claim":{"resource":"2f5a79bbe1e975c04a0abdec","position":1,"fingerprint":"b34d1d13678dd09920ef1986"},"usage":[],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 13, 'effect_attempted', 1798689640019, '{"effectId":"8ff418b404363635481e59c0","attempt":1,"sendBy":1798689645019,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 14, 'effect_in_doubt', 1798689640053, '{"effectId":"8ff418b404363635481e59c0","attempt":1,"code":"adapter_or_tool_error","tookMs":0,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 15, 'effect_unknown', 1798689640053, '{"effectId":"8ff418b404363635481e59c0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 16, 'call_answered', 1798689640053, '{"callId":"8ff418b404363635481e59c0","code":"unknown","version":"1"}', '{"result":{"ok":false,"code":"unknown"}}');
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 1, 'ticket_opened', 1798689640084, '{"agent":"desk","principal":{"tenant":"acme","id":"resolved","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 2, 'message_received', 1798689640084, '{"inputId":"a6462743d095adc390289d10","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 3, 'turn_started', 1798689640084, '{"turnId":"04de0c0f1ec8f57e80e8f26c","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 4, 'model_started', 1798689640141, '{"stepId":"38b2ce4910093aa61a460c76","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 5, 'model_answered', 1798689640153, '{"stepId":"38b2ce4910093aa61a460c76","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"resolve","arguments":"{}","id":"call_6408fc3568da6285dc7083a3"}]}');
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 6, 'call_proposed', 1798689640153, '{"callId":"6408fc3568da6285dc7083a3","tool":"resolve","digest":"5d3849d42422a7a4ff513b6626609cf132f0de3bf0774c8ee1655fc6ac6295ea","spent":true,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 7, 'resolution_requested', 1798689640153, '{"how":"confirmed","source":"agent","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 8, 'call_answered', 1798689640153, '{"callId":"6408fc3568da6285dc7083a3","code":"ok","version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 8, 'lookup_started', 1798689640183, '{"callId":"84e67da587d93287c881be17","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 9, 'lookup_succeeded', 1798689640188, '{"callId":"84e67da587d93287c881be17","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 17, 'model_started', 1798689640198, '{"stepId":"1b0413fbb080a3c9ed822c8f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 18, 'model_answered', 1798689640207, '{"stepId":"1b0413fbb080a3c9ed822c8f","model":"scripted","tookMs":1,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 19, 'reply_composed', 1798689640207, '{"replyId":"4d603fc80a07016efa94c056","turnId":"458669c4ebe005e542cab4ce","receipts":[{"actionId":"8ff418b404363635481e59c0","kind":"unknown"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nNot confirmed, we are checking whether it went through: Refund $5.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 20, 'turn_ended', 1798689640207, '{"turnId":"458669c4ebe005e542cab4ce","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 1, 'ticket_opened', 1798689640231, '{"agent":"desk","principal":{"tenant":"acme","id":"long","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 2, 'message_received', 1798689640231, '{"inputId":"dda4e6c840577d3505fe81ba","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 3, 'turn_started', 1798689640231, '{"turnId":"ec8f6a216e80c1a7c1710314","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 10, 'model_started', 1798689640264, '{"stepId":"18a19416d6899c7bc6f8ff5c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 9, 'model_started', 1798689640267, '{"stepId":"a7b8743950805770e8657800","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 4, 'model_started', 1798689640268, '{"stepId":"0e93daf02dc1256d65a998c5","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 10, 'model_answered', 1798689640274, '{"stepId":"a7b8743950805770e8657800","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Goodbye.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 11, 'reply_composed', 1798689640274, '{"replyId":"865f6b25c020465c7c493c71","turnId":"04de0c0f1ec8f57e80e8f26c","receipts":[],"via":"journal","version":"1"}', '{"text":"Goodbye."}');
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 12, 'turn_ended', 1798689640274, '{"turnId":"04de0c0f1ec8f57e80e8f26c","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 13, 'ticket_resolved', 1798689640274, '{"how":"confirmed","source":"agent","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 5, 'model_answered', 1798689640274, '{"stepId":"0e93daf02dc1256d65a998c5","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_56d10252720cbb885e6d65ee"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 6, 'call_proposed', 1798689640274, '{"callId":"56d10252720cbb885e6d65ee","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 7, 'lookup_allowed', 1798689640274, '{"callId":"56d10252720cbb885e6d65ee","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 8, 'lookup_started', 1798689640339, '{"callId":"56d10252720cbb885e6d65ee","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 9, 'lookup_succeeded', 1798689640345, '{"callId":"56d10252720cbb885e6d65ee","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 10, 'model_started', 1798689640367, '{"stepId":"f7e711cb9d00be2379890143","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 11, 'model_answered', 1798689640373, '{"stepId":"f7e711cb9d00be2379890143","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_1240d67840f3e249a6eddb1e"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 12, 'call_proposed', 1798689640373, '{"callId":"1240d67840f3e249a6eddb1e","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 13, 'lookup_allowed', 1798689640373, '{"callId":"1240d67840f3e249a6eddb1e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 14, 'lookup_started', 1798689640407, '{"callId":"1240d67840f3e249a6eddb1e","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 15, 'lookup_succeeded', 1798689640409, '{"callId":"1240d67840f3e249a6eddb1e","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 16, 'model_started', 1798689640433, '{"stepId":"256b5b7e4e3155cf68799825","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 17, 'model_answered', 1798689640435, '{"stepId":"256b5b7e4e3155cf68799825","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_adb0fdb86fdb495e6e77aacc"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 18, 'call_proposed', 1798689640435, '{"callId":"adb0fdb86fdb495e6e77aacc","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 19, 'lookup_allowed', 1798689640435, '{"callId":"adb0fdb86fdb495e6e77aacc","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 20, 'lookup_started', 1798689640465, '{"callId":"adb0fdb86fdb495e6e77aacc","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 21, 'lookup_succeeded', 1798689640467, '{"callId":"adb0fdb86fdb495e6e77aacc","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 22, 'model_started', 1798689640487, '{"stepId":"c8be0ee55cacdd647159d77a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 23, 'model_answered', 1798689640489, '{"stepId":"c8be0ee55cacdd647159d77a","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_ebf0c08bd7258a561fad5d8a"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 24, 'call_proposed', 1798689640489, '{"callId":"ebf0c08bd7258a561fad5d8a","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 25, 'lookup_allowed', 1798689640489, '{"callId":"ebf0c08bd7258a561fad5d8a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 26, 'lookup_started', 1798689640509, '{"callId":"ebf0c08bd7258a561fad5d8a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 27, 'lookup_succeeded', 1798689640512, '{"callId":"ebf0c08bd7258a561fad5d8a","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 28, 'model_started', 1798689640532, '{"stepId":"c4018295111de9ef23ab6e4c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 29, 'model_answered', 1798689640534, '{"stepId":"c4018295111de9ef23ab6e4c","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_722d95a6b794ba4535f5c772"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 30, 'call_proposed', 1798689640534, '{"callId":"722d95a6b794ba4535f5c772","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 31, 'lookup_allowed', 1798689640534, '{"callId":"722d95a6b794ba4535f5c772","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 32, 'lookup_started', 1798689640565, '{"callId":"722d95a6b794ba4535f5c772","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 33, 'lookup_succeeded', 1798689640567, '{"callId":"722d95a6b794ba4535f5c772","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 34, 'model_started', 1798689640588, '{"stepId":"04a89be3426a76200e37ea2a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 35, 'model_answered', 1798689640590, '{"stepId":"04a89be3426a76200e37ea2a","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_197665108ed300e31ff04dab"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 36, 'call_proposed', 1798689640590, '{"callId":"197665108ed300e31ff04dab","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 37, 'lookup_allowed', 1798689640590, '{"callId":"197665108ed300e31ff04dab","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 38, 'lookup_started', 1798689640615, '{"callId":"197665108ed300e31ff04dab","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 39, 'lookup_succeeded', 1798689640617, '{"callId":"197665108ed300e31ff04dab","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 40, 'model_started', 1798689640649, '{"stepId":"bf329a280a21847a4c345142","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 41, 'model_answered', 1798689640651, '{"stepId":"bf329a280a21847a4c345142","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_4a6256b3d91e05ff775bfa20"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 42, 'call_proposed', 1798689640651, '{"callId":"4a6256b3d91e05ff775bfa20","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 43, 'lookup_allowed', 1798689640651, '{"callId":"4a6256b3d91e05ff775bfa20","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 44, 'lookup_started', 1798689640673, '{"callId":"4a6256b3d91e05ff775bfa20","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 45, 'lookup_succeeded', 1798689640675, '{"callId":"4a6256b3d91e05ff775bfa20","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 46, 'model_started', 1798689640705, '{"stepId":"66444eb1f12beb2bc6a701f0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 47, 'model_answered', 1798689640707, '{"stepId":"66444eb1f12beb2bc6a701f0","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b161d06d966e521009a4db3c"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 48, 'call_proposed', 1798689640707, '{"callId":"b161d06d966e521009a4db3c","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 49, 'lookup_allowed', 1798689640707, '{"callId":"b161d06d966e521009a4db3c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 50, 'lookup_started', 1798689641755, '{"callId":"b161d06d966e521009a4db3c","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 51, 'lookup_succeeded', 1798689641757, '{"callId":"b161d06d966e521009a4db3c","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 52, 'model_started', 1798689641803, '{"stepId":"36ab4bb1a4e0defb9f2d4787","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 53, 'model_answered', 1798689641806, '{"stepId":"36ab4bb1a4e0defb9f2d4787","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_bca9628a2aad2a2b31aa9796"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 54, 'call_proposed', 1798689641806, '{"callId":"bca9628a2aad2a2b31aa9796","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 55, 'lookup_allowed', 1798689641806, '{"callId":"bca9628a2aad2a2b31aa9796","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 56, 'lookup_started', 1798689641835, '{"callId":"bca9628a2aad2a2b31aa9796","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 57, 'lookup_succeeded', 1798689641837, '{"callId":"bca9628a2aad2a2b31aa9796","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 58, 'model_started', 1798689641865, '{"stepId":"d67b6d4f4a3cf6a2774ec9cc","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 59, 'model_answered', 1798689641868, '{"stepId":"d67b6d4f4a3cf6a2774ec9cc","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_dd5f6d7d864d65a42f13f170"}]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 60, 'call_proposed', 1798689641868, '{"callId":"dd5f6d7d864d65a42f13f170","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 61, 'lookup_allowed', 1798689641868, '{"callId":"dd5f6d7d864d65a42f13f170","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 62, 'lookup_started', 1798689641901, '{"callId":"dd5f6d7d864d65a42f13f170","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 63, 'lookup_succeeded', 1798689641905, '{"callId":"dd5f6d7d864d65a42f13f170","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 64, 'model_started', 1798689641944, '{"stepId":"da60379fd910704bbfd385f9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 65, 'model_answered', 1798689641947, '{"stepId":"da60379fd910704bbfd385f9","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 66, 'reply_composed', 1798689641947, '{"replyId":"bf90544ed8727752e6d064e4","turnId":"ec8f6a216e80c1a7c1710314","receipts":[],"via":"journal","version":"1"}', '{"text":"Anything else?"}');
INSERT INTO cs_events VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 67, 'turn_ended', 1798689641947, '{"turnId":"ec8f6a216e80c1a7c1710314","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 17, 'reply_composed', 1798689641998, '{"replyId":"7b4d48c8e68f9c1d58be2e80","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"answers":1,"receipts":[],"via":"journal","version":"1"}', '{"text":"A person here."}');
INSERT INTO cs_events VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 18, 'input_answered', 1798689641998, '{"inputId":"080c504d6128f3d2cae71efc","kind":"reply","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiOWY4MWEyNWJiOGJhNDc4M2VhYWE1YTI2In0.eyJ2ZXJiIjoicmVwbHkiLCJpZCI6IjA4MGM1MDRkNjEyOGYzZDJjYWU3MWVmYyIsInRpY2tldCI6ImFjbWUvVC01ODEzOGY0Mi1jOTQwLTRiY2MtYjczNi1jMDBmYTY4Y2FiZTEiLCJkZXRhaWxIYXNoIjoiOWUwZWRhMzI4ZTg5YjhmYWI1M2YzMTM1YTEyZTExMDk4NTA4NGIxMjQxNjgwZTI5NzZiMTQxMzg4ZWIxZjVmNCIsImFwcHJvdmVyIjp7ImtpbmQiOiJzdGFmZiIsInRlbmFudCI6ImFjbWUiLCJpZCI6InN1cHBvcnQtMSIsInJvbGVzIjpbInN1cHBvcnQiXX19.T-juEjX1RT_bVjKX2_KS6LbfWpJuRpLEp-UkC46ppz2ecnedujFjWf4ViedQJKZQ6WUejroY1EiOH_qoD9SQCw","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_migrations VALUES ('journal');
INSERT INTO cs_migrations VALUES ('server');
INSERT INTO cs_migrations VALUES ('outbox');
INSERT INTO cs_migrations VALUES ('seals');
INSERT INTO cs_migrations VALUES ('lifecycle');
INSERT INTO cs_migrations VALUES ('search_and_figures');
INSERT INTO cs_migrations VALUES ('refused_starts');
INSERT INTO cs_migrations VALUES ('reader_figures');
INSERT INTO cs_pause_history VALUES ('00000014518300828689 bb395f13-bc84-4cd7-a3f3-5269d768eb6d', 'brisk', '', 'lostRefund', 'set', '{"by":"ops"}', 1798689642009);
INSERT INTO cs_pauses VALUES ('brisk', '', 'lostRefund', '{"by":"ops"}', 1798689642009);
INSERT INTO cs_refusals VALUES ('b841818344de6fa333e66f8e', 'acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 'be0af21627286cbf58dfd18d', '[{"role":"lead","count":1}]', 1798689639273);
INSERT INTO cs_requests VALUES ('f3b222883a754e56c1b20ac5', 'acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 'acme', 'paid', 'refund', 'replaced', '0b042fbb93215d76c1f8ee15', 1798689639187, 3526689639187, 1798689639273);
INSERT INTO cs_requests VALUES ('5382a246c74c71adc3e9bcd7', 'acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 'acme', 'paid', 'refund', 'used', '015bde5b20dc261172d6eba0', 1798689639273, 3526689639187, 1798689639273);
INSERT INTO cs_requests VALUES ('1502a8f10e6699a64cbd78c8', 'acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 'acme', 'holding', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798689639539, 3526689639539, NULL);
INSERT INTO cs_requests VALUES ('48e6040236157bac270a2662', 'acme/T-199008ba-daf8-43a4-910f-840349361731', 'acme', 'waiting', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798689639719, 3526689639719, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-12702782-a18a-48e4-b331-d1ef73d2725d', 'acme', 'T-12702782-a18a-48e4-b331-d1ef73d2725d', 'desk', 'cancelled', 'closed', 'cancelled', NULL, 0, 0, 0, 1798689637795, 1798689637861, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-12702782-A18A-48E4-B331-D1EF73D2725D
CANCELLED', '', '1', '{"ending":"closed","isAssumed":false,"wasReopened":false,"wasRejected":false}', NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 'acme', 'T-006ef2c1-5313-4d9b-9613-e1ee8e262c24', 'desk', 'paid', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798689637949, 1798689639339, 3526689639339, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-006EF2C1-5313-4D9B-9613-E1EE8E262C24
PAID', '47DEQpj8 4QyyUGN6 4XlW5mNQ FqNuhvb- jShCIJdd tpjYbGei yDYfm0aO', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 1390, '86');
INSERT INTO cs_tickets VALUES ('acme/T-343408a2-b9f5-4f7c-a609-37521bdbda62', 'acme', 'T-343408a2-b9f5-4f7c-a609-37521bdbda62', 'desk', 'holding', 'waiting_for_approver', NULL, NULL, 0, 0, 0, 1798689639399, 1798689639539, 3526689639503, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-343408A2-B9F5-4F7C-A609-37521BDBDA62
HOLDING', '47DEQpj8 oclzPlr- SVh5eoZF FqNuhvb- jShCIJdd', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-199008ba-daf8-43a4-910f-840349361731', 'acme', 'T-199008ba-daf8-43a4-910f-840349361731', 'brisk', 'waiting', 'waiting_for_approver', 'replied', NULL, 0, 0, 0, 1798689639596, 1798689639823, 3526689639719, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-199008BA-DAF8-43A4-910F-840349361731
WAITING', '47DEQpj8 8chUph-U d6rxBcKM FqNuhvb- jShCIJdd', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 227, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-0ce4ad08-348d-4523-955f-e951d1a025be', 'acme', 'T-0ce4ad08-348d-4523-955f-e951d1a025be', 'desk', 'draft', 'waiting_for_approver', 'draft', 'unsupported_claim', 0, 0, 0, 1798689639808, 1798689640026, 3526689640026, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-0CE4AD08-348D-4523-955F-E951D1A025BE
DRAFT', '', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-b647b902-0017-4500-aa0d-cb61894e3fbd', 'acme', 'T-b647b902-0017-4500-aa0d-cb61894e3fbd', 'desk', 'unknown', 'waiting_for_staff', 'replied', NULL, 0, 0, 0, 1798689639711, 1798689640207, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-B647B902-0017-4500-AA0D-CB61894E3FBD
UNKNOWN', '47DEQpj8 bO_u5RdC I3WZl7PF FqNuhvb- BgTNMTj-', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 496, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 'acme', 'T-4ae52615-ef09-4331-af85-f35b1d7c1aab', 'desk', 'resolved', 'resolved', 'replied', NULL, 0, 0, 0, 1798689640084, 1798689640274, NULL, NULL, NULL, NULL, NULL, NULL, 0, 'confirmed', NULL, 'T-4AE52615-EF09-4331-AF85-F35B1D7C1AAB
RESOLVED', '', '1', '{"ending":"agent","isAssumed":false,"wasReopened":false,"wasRejected":false}', 190, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 'acme', 'T-b7310d4d-3bf2-44d5-bdcc-d32cbd75e548', 'desk', 'long', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798689640231, 1798689641947, 3526689641947, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-B7310D4D-3BF2-44D5-BDCC-D32CBD75E548
LONG', '47DEQpj8 FqNuhvb-', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 1716, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-58138f42-c940-4bcc-b736-c00fa68cabe1', 'acme', 'T-58138f42-c940-4bcc-b736-c00fa68cabe1', 'desk', 'handover', 'with_people', 'handoff_requested', NULL, 0, 0, 0, 1798689639991, 1798689641998, NULL, NULL, NULL, 'handoff_requested', NULL, NULL, 0, NULL, NULL, 'T-58138F42-C940-4BCC-B736-C00FA68CABE1
HANDOVER', '47DEQpj8 FqNuhvb-', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false,"handover":{"outcome":"handoff_requested"}}', 2007, '1728');
INSERT INTO cs_usage VALUES ('353113649943deba04a64e72', 1, '935a012cf45967cb8cbd81fa', 1, 0, 1798689639307);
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
CREATE INDEX cs_events_readings ON cs_events USING btree (type, at) WHERE ((type = 'reply_read'::text) OR (type = 'reading_failed'::text));
CREATE INDEX cs_events_unopened ON cs_events USING btree (ticket) WHERE ((seq = 1) AND (type <> 'ticket_opened'::text));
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
