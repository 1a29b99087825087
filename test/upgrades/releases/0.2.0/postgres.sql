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
INSERT INTO cs_deployed VALUES ('desk', '', 1798691489410);
INSERT INTO cs_deployed VALUES ('desk', 'getOrder', 1798691489410);
INSERT INTO cs_deployed VALUES ('desk', 'refund', 1798691489410);
INSERT INTO cs_deployed VALUES ('desk', 'lostRefund', 1798691489410);
INSERT INTO cs_deployed VALUES ('brisk', '', 1798691489410);
INSERT INTO cs_deployed VALUES ('brisk', 'getOrder', 1798691489410);
INSERT INTO cs_deployed VALUES ('brisk', 'refund', 1798691489410);
INSERT INTO cs_deployed VALUES ('brisk', 'lostRefund', 1798691489410);
INSERT INTO cs_drafts VALUES ('b0f5afb6a30384758d4b1335', 'acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 'acme', 'open', 1798691495117);
INSERT INTO cs_effects VALUES ('6f42ba4e55d57223057c1528', 'acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 'acme', 'paid', 'refund', 'be0af21627286cbf58dfd18d', 1, 'committed', 0, 1798691493689, 1798691493703, 'd37337e52ab5286da2f76dca');
INSERT INTO cs_effects VALUES ('8b998b951fadee7992d54421', 'acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 'acme', 'unknown', 'lostRefund', '2f5a79bbe1e975c04a0abdec', 1, 'unknown', 1, 1798691495272, 1798691495306, 'b34d1d13678dd09920ef1986');
INSERT INTO cs_events VALUES ('acme/T-ad4b97f0-e76a-4eb7-8502-87161722e990', 1, 'ticket_opened', 1798691491704, '{"agent":"desk","principal":{"tenant":"acme","id":"cancelled","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-ad4b97f0-e76a-4eb7-8502-87161722e990', 2, 'message_received', 1798691491704, '{"inputId":"b5b58bcc7e4fedd217ce324a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-ad4b97f0-e76a-4eb7-8502-87161722e990', 3, 'turn_started', 1798691491704, '{"turnId":"169ca1d1829d2151e7c79ede","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ad4b97f0-e76a-4eb7-8502-87161722e990', 4, 'model_started', 1798691491789, '{"stepId":"5ad3f19f54b8aec482b7ab19","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ad4b97f0-e76a-4eb7-8502-87161722e990', 5, 'turn_ended', 1798691491883, '{"turnId":"169ca1d1829d2151e7c79ede","outcome":"cancelled","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ad4b97f0-e76a-4eb7-8502-87161722e990', 6, 'ticket_closed', 1798691491883, '{"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-ad4b97f0-e76a-4eb7-8502-87161722e990', 7, 'input_answered', 1798691491883, '{"inputId":"9cfee692-d9f4-4950-9cd6-00cd81c3ea03","kind":"cancel","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 1, 'ticket_opened', 1798691492051, '{"agent":"desk","principal":{"tenant":"acme","id":"paid","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 2, 'message_received', 1798691492051, '{"inputId":"d291a8e08b4057bef5a928ea","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 3, 'turn_started', 1798691492051, '{"turnId":"89829eb67395ef6e6f8c91f7","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 4, 'model_started', 1798691492125, '{"stepId":"9010db1407e84bae5ce839eb","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 5, 'model_failed', 1798691492141, '{"stepId":"9010db1407e84bae5ce839eb","fault":"unavailable","tookMs":1,"retryAt":1798691492354,"outage":true,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 6, 'model_started', 1798691493248, '{"stepId":"1516454b73a0f3730cd30a0a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 7, 'model_answered', 1798691493254, '{"stepId":"1516454b73a0f3730cd30a0a","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_455462e32013601673db9393"},{"name":"getOrder","arguments":"{\"orderId\":\"A-2\"}","id":"call_5536726e9b03d1c08efced76"}]}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 8, 'call_proposed', 1798691493254, '{"callId":"455462e32013601673db9393","tool":"getOrder","digest":"44846bf562e7b7b5a49b195b4cab722646e8d010096784c9bfc17b3fac8d7e00","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 9, 'lookup_allowed', 1798691493254, '{"callId":"455462e32013601673db9393","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 10, 'call_proposed', 1798691493254, '{"callId":"5536726e9b03d1c08efced76","tool":"getOrder","digest":"d78ca1b55c875d75d59d7ad4ff82eb500ebe1b23ec215cce123a162be0a20df5","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-2"}}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 11, 'lookup_allowed', 1798691493254, '{"callId":"5536726e9b03d1c08efced76","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 12, 'lookup_started', 1798691493328, '{"callId":"455462e32013601673db9393","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 13, 'lookup_started', 1798691493333, '{"callId":"5536726e9b03d1c08efced76","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 14, 'lookup_succeeded', 1798691493337, '{"callId":"455462e32013601673db9393","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 15, 'lookup_succeeded', 1798691493339, '{"callId":"5536726e9b03d1c08efced76","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 16, 'model_started', 1798691493389, '{"stepId":"d12e26825f2a6e8f74581d5f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 17, 'model_answered', 1798691493393, '{"stepId":"d12e26825f2a6e8f74581d5f","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":7000}","id":"call_f825192734d59c498555bbf1"}]}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 18, 'call_proposed', 1798691493393, '{"callId":"f825192734d59c498555bbf1","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 19, 'action_opened', 1798691493393, '{"actionId":"f825192734d59c498555bbf1","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 20, 'check_started', 1798691493446, '{"actionId":"f825192734d59c498555bbf1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 21, 'action_judged', 1798691493457, '{"actionId":"f825192734d59c498555bbf1","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $70.00 on A-1","origins":[],"resourceKey":"paid:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 22, 'request_opened', 1798691493457, '{"requestId":"58efb221ec86e7fbba514699","actionId":"f825192734d59c498555bbf1","summaryHash":"81e89691b39c6f06dc3cfad1a7410061dc28a001f11e3041913f986d2f11406a","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526691493457,"position":0,"version":"1"}', '{"summary":"Refund $70.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 23, 'action_stopped', 1798691493570, '{"actionId":"f825192734d59c498555bbf1","status":"replaced","code":"replaced","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 24, 'action_opened', 1798691493570, '{"actionId":"6f42ba4e55d57223057c1528","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","replaces":"f825192734d59c498555bbf1","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 25, 'action_judged', 1798691493570, '{"actionId":"6f42ba4e55d57223057c1528","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"paid:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 20, 'turn_ended', 1798691495507, '{"turnId":"132ae2d3c1d631c336f238af","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 26, 'request_opened', 1798691493570, '{"requestId":"327fb84b24add1ea0272cf73","actionId":"6f42ba4e55d57223057c1528","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526691493457,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 27, 'request_signed', 1798691493570, '{"requestId":"327fb84b24add1ea0272cf73","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiYWJlYzJmOGYyMmIwNjc2MDgxZWI1ZTI3In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI1OGVmYjIyMWVjODZlN2ZiYmE1MTQ2OTkiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2NjkxNDkzNDU3LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiIxZDVjMGNlODk0NzE2OWEyZmRmYTczNDMiLCJ0aWNrZXQiOiJhY21lL1QtNGIzMzUwMjItZmFkOC00ZTVkLTllMjUtZWIyNThmNjNiYTBhIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.lUXyUEbhITLMQ3kKjplFUxj8X2bHBKcEBrnoMxrssoSNzDq684auoc4ZDWOwnwImaRStrBfMqDLbunbuAm-3AA","version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 28, 'request_granted', 1798691493570, '{"requestId":"327fb84b24add1ea0272cf73","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 29, 'input_answered', 1798691493570, '{"inputId":"1d5c0ce8947169a2fdfa7343","kind":"edit","subject":"58efb221ec86e7fbba514699","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiYWJlYzJmOGYyMmIwNjc2MDgxZWI1ZTI3In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI1OGVmYjIyMWVjODZlN2ZiYmE1MTQ2OTkiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2NjkxNDkzNDU3LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiIxZDVjMGNlODk0NzE2OWEyZmRmYTczNDMiLCJ0aWNrZXQiOiJhY21lL1QtNGIzMzUwMjItZmFkOC00ZTVkLTllMjUtZWIyNThmNjNiYTBhIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.lUXyUEbhITLMQ3kKjplFUxj8X2bHBKcEBrnoMxrssoSNzDq684auoc4ZDWOwnwImaRStrBfMqDLbunbuAm-3AA","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 30, 'check_started', 1798691493677, '{"actionId":"6f42ba4e55d57223057c1528","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 15, 'action_judged', 1798691494210, '{"actionId":"f9284ed7f65319e7fd1db42f","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ca7608b56312f26a5353c3de","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"holding:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 16, 'request_opened', 1798691494210, '{"requestId":"b3b78526c61183bf22d026fe","actionId":"f9284ed7f65319e7fd1db42f","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526691494210,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 1, 'ticket_opened', 1798691494417, '{"agent":"brisk","principal":{"tenant":"acme","id":"waiting","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 2, 'message_received', 1798691494417, '{"inputId":"36c90f1885b3e82e637bd488","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 3, 'turn_started', 1798691494417, '{"turnId":"6a0c4dcb82e6f7737d4e887b","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 4, 'model_started', 1798691494463, '{"stepId":"a3820a81a8d18f495f159c23","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 5, 'model_answered', 1798691494466, '{"stepId":"a3820a81a8d18f495f159c23","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_a18ecccd513e20ca1c55a6c4"}]}');
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 6, 'call_proposed', 1798691494466, '{"callId":"a18ecccd513e20ca1c55a6c4","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 7, 'action_opened', 1798691494466, '{"actionId":"a18ecccd513e20ca1c55a6c4","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 1, 'ticket_opened', 1798691494550, '{"agent":"desk","principal":{"tenant":"acme","id":"unknown","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 2, 'message_received', 1798691494550, '{"inputId":"ff9e6891cc0ef4a53ce57099","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 3, 'turn_started', 1798691494550, '{"turnId":"132ae2d3c1d631c336f238af","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 8, 'check_started', 1798691494578, '{"actionId":"a18ecccd513e20ca1c55a6c4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 9, 'action_judged', 1798691495009, '{"actionId":"8b998b951fadee7992d54421","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[],"resourceKey":"unknown:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 4, 'model_started', 1798691495229, '{"stepId":"d9a8967af4b0d69f4f316b7d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 10, 'check_started', 1798691495225, '{"actionId":"8b998b951fadee7992d54421","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 5, 'model_answered', 1798691495240, '{"stepId":"d9a8967af4b0d69f4f316b7d","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_ad971b102ce78977be5b86e1"}]}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 6, 'call_proposed', 1798691495240, '{"callId":"ad971b102ce78977be5b86e1","tool":"getOrder","digest":"dbc5c447c00dc824fe4f42a1db5691e4200d853729838ee7ff0a7502e0d6d150","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 7, 'lookup_allowed', 1798691495240, '{"callId":"ad971b102ce78977be5b86e1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 31, 'action_judged', 1798691493689, '{"actionId":"6f42ba4e55d57223057c1528","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy","after_refusal"],"resource":"be0af21627286cbf58dfd18d","factsMs":6,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"paid:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 32, 'effect_authorized', 1798691493689, '{"effectId":"6f42ba4e55d57223057c1528","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","idempotencyKey":"cs_6f42ba4e55d57223057c1528","requestId":"327fb84b24add1ea0272cf73","claim":{"resource":"be0af21627286cbf58dfd18d","position":1,"fingerprint":"d37337e52ab5286da2f76dca"},"usage":[{"counter":"353113649943deba04a64e72","position":1,"amount":1}],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 33, 'effect_attempted', 1798691493689, '{"effectId":"6f42ba4e55d57223057c1528","attempt":1,"sendBy":1798691498689,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 34, 'effect_settled', 1798691493703, '{"effectId":"6f42ba4e55d57223057c1528","status":"committed","source":"run","providerId":"re_cs_6f42ba4e55d57223057c1528","tookMs":0,"version":"1"}', '{"output":{"refundId":"re_cs_6f42ba4e55d57223057c1528"}}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 35, 'call_answered', 1798691493703, '{"callId":"f825192734d59c498555bbf1","code":"ok","version":"1"}', '{"result":{"ok":true,"data":{"refundId":"re_cs_6f42ba4e55d57223057c1528"},"edited":{"orderId":"A-1","cents":6000}}}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 36, 'model_started', 1798691493756, '{"stepId":"7777dd4a3af0f7683cce2922","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 37, 'model_answered', 1798691493762, '{"stepId":"7777dd4a3af0f7683cce2922","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 38, 'reply_composed', 1798691493762, '{"replyId":"b30672a6e0fd7a7542413ae4","turnId":"89829eb67395ef6e6f8c91f7","receipts":[{"actionId":"6f42ba4e55d57223057c1528","kind":"done"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nDone: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 39, 'turn_ended', 1798691493762, '{"turnId":"89829eb67395ef6e6f8c91f7","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 1, 'ticket_opened', 1798691493874, '{"agent":"desk","principal":{"tenant":"acme","id":"holding","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 2, 'message_received', 1798691493874, '{"inputId":"4153093e4160d5c1f4e7740a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 3, 'turn_started', 1798691493874, '{"turnId":"eec34334f3cc4f01b1fe44c8","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 4, 'model_started', 1798691493933, '{"stepId":"fdd405c2e403df83e8e55ce7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 5, 'model_answered', 1798691493946, '{"stepId":"fdd405c2e403df83e8e55ce7","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_f5700d37036a0ffcd900cb72"}]}');
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 6, 'call_proposed', 1798691493946, '{"callId":"f5700d37036a0ffcd900cb72","tool":"getOrder","digest":"b1b4a7bb68015f232226d29e1f50608f63bba9b436e8d8526e25a44bcc5d758b","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 7, 'lookup_allowed', 1798691493946, '{"callId":"f5700d37036a0ffcd900cb72","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 8, 'lookup_started', 1798691494011, '{"callId":"f5700d37036a0ffcd900cb72","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 9, 'lookup_succeeded', 1798691494022, '{"callId":"f5700d37036a0ffcd900cb72","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 10, 'model_started', 1798691494118, '{"stepId":"102f1846eaa1427c21afd856","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 11, 'model_answered', 1798691494121, '{"stepId":"102f1846eaa1427c21afd856","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_f9284ed7f65319e7fd1db42f"}]}');
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 12, 'call_proposed', 1798691494121, '{"callId":"f9284ed7f65319e7fd1db42f","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 13, 'action_opened', 1798691494121, '{"actionId":"f9284ed7f65319e7fd1db42f","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 14, 'check_started', 1798691494205, '{"actionId":"f9284ed7f65319e7fd1db42f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 9, 'action_judged', 1798691494612, '{"actionId":"a18ecccd513e20ca1c55a6c4","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ac113a713994218318618aa2","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[],"resourceKey":"waiting:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 10, 'request_opened', 1798691494612, '{"requestId":"a22a13937ef49e029b37a85f","actionId":"a18ecccd513e20ca1c55a6c4","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526691494612,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 11, 'call_answered', 1798691494612, '{"callId":"a18ecccd513e20ca1c55a6c4","code":"awaiting_approval","version":"1"}', '{"result":{"ok":false,"code":"awaiting_approval","request":"a22a13937ef49e029b37a85f","approver":"staff"}}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 4, 'model_started', 1798691494688, '{"stepId":"8965772d1ee612ac78e40c99","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 5, 'model_answered', 1798691494726, '{"stepId":"8965772d1ee612ac78e40c99","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"lostRefund","arguments":"{\"orderId\":\"A-1\",\"cents\":500}","id":"call_8b998b951fadee7992d54421"}]}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 6, 'call_proposed', 1798691494726, '{"callId":"8b998b951fadee7992d54421","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 10, 'model_started', 1798691495618, '{"stepId":"49f59726c2ac14c344699f7f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 7, 'action_opened', 1798691494726, '{"actionId":"8b998b951fadee7992d54421","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 1, 'ticket_opened', 1798691494768, '{"agent":"desk","principal":{"tenant":"acme","id":"draft","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 2, 'message_received', 1798691494768, '{"inputId":"09b46a31d026ea7803eaf874","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 3, 'turn_started', 1798691494768, '{"turnId":"04ed0e9ab5cd65dc8d3b37d3","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 4, 'model_started', 1798691494883, '{"stepId":"345aa239771ee80d8e15c13d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 5, 'model_answered', 1798691494898, '{"stepId":"345aa239771ee80d8e15c13d","model":"scripted","tookMs":0,"version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 6, 'reply_returned', 1798691494898, '{"stepId":"345aa239771ee80d8e15c13d","reason":"unsupported_claim","version":"1"}', '{"findings":["No committed action supports \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 8, 'check_started', 1798691494929, '{"actionId":"8b998b951fadee7992d54421","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 12, 'model_started', 1798691494961, '{"stepId":"0ee94821d3e969a7aaf61a2a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 13, 'model_answered', 1798691494982, '{"stepId":"0ee94821d3e969a7aaf61a2a","model":"scripted","tookMs":1,"version":"1"}', '{"text":"I have asked.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 14, 'reply_composed', 1798691494982, '{"replyId":"750e9a1e2efd51110f66554b","turnId":"6a0c4dcb82e6f7737d4e887b","receipts":[{"actionId":"a18ecccd513e20ca1c55a6c4","kind":"waiting"}],"via":"journal","version":"1"}', '{"text":"I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 15, 'turn_ended', 1798691494982, '{"turnId":"6a0c4dcb82e6f7737d4e887b","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 1, 'ticket_opened', 1798691495051, '{"agent":"desk","principal":{"tenant":"acme","id":"handover","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 2, 'message_received', 1798691495051, '{"inputId":"5cc4c804a0ed9a72daf53992","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 3, 'turn_started', 1798691495051, '{"turnId":"461ae4f4a8c9b847ec2c7fed","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 7, 'model_started', 1798691495083, '{"stepId":"768a312cb936a2b1188b9aba","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 8, 'model_answered', 1798691495117, '{"stepId":"768a312cb936a2b1188b9aba","model":"scripted","tookMs":0,"version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 9, 'draft_held', 1798691495117, '{"draftId":"b0f5afb6a30384758d4b1335","turnId":"04ed0e9ab5cd65dc8d3b37d3","reason":"unsupported_claim","version":"1"}', '{"text":"You will get $999.00.","findings":["No committed action supports \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 10, 'turn_ended', 1798691495117, '{"turnId":"04ed0e9ab5cd65dc8d3b37d3","outcome":"draft","reason":"unsupported_claim","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 11, 'reply_composed', 1798691495117, '{"replyId":"8fc07624f2cecb24ee1954a9","notice":"held","receipts":[],"via":"journal","version":"1"}', '{"text":"We have your message. A member of our team is checking the answer before it goes out."}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 11, 'action_judged', 1798691495272, '{"actionId":"8b998b951fadee7992d54421","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":12,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[],"resourceKey":"unknown:A-1"}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 12, 'effect_authorized', 1798691495272, '{"effectId":"8b998b951fadee7992d54421","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","idempotencyKey":"cs_8b998b951fadee7992d54421","claim":{"resource":"2f5a79bbe1e975c04a0abdec","position":1,"fingerprint":"b34d1d13678dd09920ef1986"},"usage":[],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 13, 'effect_attempted', 1798691495272, '{"effectId":"8b998b951fadee7992d54421","attempt":1,"sendBy":1798691500272,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 14, 'effect_in_doubt', 1798691495306, '{"effectId":"8b998b951fadee7992d54421","attempt":1,"code":"adapter_or_tool_error","tookMs":0,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 15, 'effect_unknown', 1798691495306, '{"effectId":"8b998b951fadee7992d54421","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 16, 'call_answered', 1798691495306, '{"callId":"8b998b951fadee7992d54421","code":"unknown","version":"1"}', '{"result":{"ok":false,"code":"unknown"}}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 8, 'lookup_started', 1798691495482, '{"callId":"ad971b102ce78977be5b86e1","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 9, 'lookup_succeeded', 1798691495489, '{"callId":"ad971b102ce78977be5b86e1","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 1, 'ticket_opened', 1798691495493, '{"agent":"desk","principal":{"tenant":"acme","id":"resolved","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 2, 'message_received', 1798691495493, '{"inputId":"a6462743d095adc390289d10","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 3, 'turn_started', 1798691495493, '{"turnId":"7797f1f7a015e757531a57bc","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 17, 'model_started', 1798691495501, '{"stepId":"97b5d5d97a412a690566d6e9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 18, 'model_answered', 1798691495507, '{"stepId":"97b5d5d97a412a690566d6e9","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 19, 'reply_composed', 1798691495507, '{"replyId":"764813d01e1689d125107319","turnId":"132ae2d3c1d631c336f238af","receipts":[{"actionId":"8b998b951fadee7992d54421","kind":"unknown"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nNot confirmed, we are checking whether it went through: Refund $5.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 11, 'model_answered', 1798691495625, '{"stepId":"49f59726c2ac14c344699f7f","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"handoff","arguments":"{\"reason\":\"Asked for a person\"}","id":"call_d36e17f67c909aace97d1381"}]}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 12, 'call_proposed', 1798691495625, '{"callId":"d36e17f67c909aace97d1381","tool":"handoff","digest":"d5dd760661fbc687f03fed2079c17ed5984158b62ebdb2262a84839558268037","spent":false,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 13, 'call_answered', 1798691495625, '{"callId":"d36e17f67c909aace97d1381","code":"ok","final":true,"version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 14, 'turn_ended', 1798691495625, '{"turnId":"461ae4f4a8c9b847ec2c7fed","outcome":"handoff_requested","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 15, 'handed_over', 1798691495625, '{"outcome":"handoff_requested","version":"1"}', '{"unknowns":[],"note":"Asked for a person"}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 16, 'reply_composed', 1798691495625, '{"replyId":"24395bdca4d717839618f52c","notice":"handed_over","receipts":[],"via":"journal","version":"1"}', '{"text":"A member of our team is taking over, and will answer you here."}');
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 4, 'model_started', 1798691495644, '{"stepId":"0ec4f6db2f2d557fe68e5f80","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 5, 'model_answered', 1798691495660, '{"stepId":"0ec4f6db2f2d557fe68e5f80","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"resolve","arguments":"{}","id":"call_34ca7cf1b37158f7a29fdf91"}]}');
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 6, 'call_proposed', 1798691495660, '{"callId":"34ca7cf1b37158f7a29fdf91","tool":"resolve","digest":"5d3849d42422a7a4ff513b6626609cf132f0de3bf0774c8ee1655fc6ac6295ea","spent":true,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 7, 'resolution_requested', 1798691495660, '{"how":"confirmed","source":"agent","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 8, 'call_answered', 1798691495660, '{"callId":"34ca7cf1b37158f7a29fdf91","code":"ok","version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 10, 'model_answered', 1798691495808, '{"stepId":"6491e2e265bb1963940de47f","model":"scripted","tookMs":1,"version":"1"}', '{"text":"Goodbye.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 11, 'reply_composed', 1798691495808, '{"replyId":"ef6473f411d3da8779d7a761","turnId":"7797f1f7a015e757531a57bc","receipts":[],"via":"journal","version":"1"}', '{"text":"Goodbye."}');
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 12, 'turn_ended', 1798691495808, '{"turnId":"7797f1f7a015e757531a57bc","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 13, 'ticket_resolved', 1798691495808, '{"how":"confirmed","source":"agent","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 8, 'lookup_started', 1798691495931, '{"callId":"7f1e77522a42991d2408ee3a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 9, 'lookup_succeeded', 1798691495950, '{"callId":"7f1e77522a42991d2408ee3a","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 10, 'model_started', 1798691496036, '{"stepId":"a81c2471a47a31264d352bd3","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 11, 'model_answered', 1798691496043, '{"stepId":"a81c2471a47a31264d352bd3","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_962c3d042e7451cf0f3d52c7"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 12, 'call_proposed', 1798691496043, '{"callId":"962c3d042e7451cf0f3d52c7","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 13, 'lookup_allowed', 1798691496043, '{"callId":"962c3d042e7451cf0f3d52c7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 14, 'lookup_started', 1798691496118, '{"callId":"962c3d042e7451cf0f3d52c7","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 15, 'lookup_succeeded', 1798691496128, '{"callId":"962c3d042e7451cf0f3d52c7","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 16, 'model_started', 1798691496194, '{"stepId":"0b11c7e72c82dd1ccbe0f003","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 17, 'model_answered', 1798691496206, '{"stepId":"0b11c7e72c82dd1ccbe0f003","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_48fbf30582805785a841f2fc"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 18, 'call_proposed', 1798691496206, '{"callId":"48fbf30582805785a841f2fc","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 19, 'lookup_allowed', 1798691496206, '{"callId":"48fbf30582805785a841f2fc","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 20, 'lookup_started', 1798691496292, '{"callId":"48fbf30582805785a841f2fc","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 21, 'lookup_succeeded', 1798691496298, '{"callId":"48fbf30582805785a841f2fc","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 22, 'model_started', 1798691496367, '{"stepId":"31c1b76a8b7867b92b276cba","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 23, 'model_answered', 1798691496378, '{"stepId":"31c1b76a8b7867b92b276cba","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_1d976b40486c3d62e30fc3bc"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 24, 'call_proposed', 1798691496378, '{"callId":"1d976b40486c3d62e30fc3bc","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 25, 'lookup_allowed', 1798691496378, '{"callId":"1d976b40486c3d62e30fc3bc","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 26, 'lookup_started', 1798691496451, '{"callId":"1d976b40486c3d62e30fc3bc","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 27, 'lookup_succeeded', 1798691496460, '{"callId":"1d976b40486c3d62e30fc3bc","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 28, 'model_started', 1798691496530, '{"stepId":"bbb9378279ae62a766366387","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 1, 'ticket_opened', 1798691495689, '{"agent":"desk","principal":{"tenant":"acme","id":"long","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 2, 'message_received', 1798691495689, '{"inputId":"dda4e6c840577d3505fe81ba","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 3, 'turn_started', 1798691495689, '{"turnId":"729c95f77ac75096272fcf52","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 9, 'model_started', 1798691495798, '{"stepId":"6491e2e265bb1963940de47f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 4, 'model_started', 1798691495806, '{"stepId":"6ccaf1e445a5dd8b9cc0574e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 5, 'model_answered', 1798691495823, '{"stepId":"6ccaf1e445a5dd8b9cc0574e","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_7f1e77522a42991d2408ee3a"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 6, 'call_proposed', 1798691495823, '{"callId":"7f1e77522a42991d2408ee3a","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 7, 'lookup_allowed', 1798691495823, '{"callId":"7f1e77522a42991d2408ee3a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 29, 'model_answered', 1798691496541, '{"stepId":"bbb9378279ae62a766366387","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_e7c9b18aad4acd53067a283d"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 30, 'call_proposed', 1798691496541, '{"callId":"e7c9b18aad4acd53067a283d","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 31, 'lookup_allowed', 1798691496541, '{"callId":"e7c9b18aad4acd53067a283d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 32, 'lookup_started', 1798691496592, '{"callId":"e7c9b18aad4acd53067a283d","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 33, 'lookup_succeeded', 1798691496603, '{"callId":"e7c9b18aad4acd53067a283d","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 34, 'model_started', 1798691496665, '{"stepId":"b32e0268d38cb9f94277ff1b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 35, 'model_answered', 1798691496671, '{"stepId":"b32e0268d38cb9f94277ff1b","model":"scripted","tookMs":3,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_e83f63748e2582fb85f37860"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 36, 'call_proposed', 1798691496671, '{"callId":"e83f63748e2582fb85f37860","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 37, 'lookup_allowed', 1798691496671, '{"callId":"e83f63748e2582fb85f37860","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 38, 'lookup_started', 1798691496743, '{"callId":"e83f63748e2582fb85f37860","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 39, 'lookup_succeeded', 1798691496756, '{"callId":"e83f63748e2582fb85f37860","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 40, 'model_started', 1798691496831, '{"stepId":"08a2d427da9b70aee96f6a1f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 41, 'model_answered', 1798691496843, '{"stepId":"08a2d427da9b70aee96f6a1f","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_451be1e2f304c275c04d9a6a"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 42, 'call_proposed', 1798691496843, '{"callId":"451be1e2f304c275c04d9a6a","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 43, 'lookup_allowed', 1798691496843, '{"callId":"451be1e2f304c275c04d9a6a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 44, 'lookup_started', 1798691496942, '{"callId":"451be1e2f304c275c04d9a6a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 45, 'lookup_succeeded', 1798691496951, '{"callId":"451be1e2f304c275c04d9a6a","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 46, 'model_started', 1798691496995, '{"stepId":"dadca0074a4baad70de59608","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 47, 'model_answered', 1798691497006, '{"stepId":"dadca0074a4baad70de59608","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_41dfb5fa94af43b76168f1e8"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 48, 'call_proposed', 1798691497006, '{"callId":"41dfb5fa94af43b76168f1e8","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 49, 'lookup_allowed', 1798691497006, '{"callId":"41dfb5fa94af43b76168f1e8","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 50, 'lookup_started', 1798691497142, '{"callId":"41dfb5fa94af43b76168f1e8","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 51, 'lookup_succeeded', 1798691497155, '{"callId":"41dfb5fa94af43b76168f1e8","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 52, 'model_started', 1798691497217, '{"stepId":"9710cfee199657f80fe155c9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 53, 'model_answered', 1798691497222, '{"stepId":"9710cfee199657f80fe155c9","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_5faab6b2a49ac03b9f4e2ab1"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 54, 'call_proposed', 1798691497222, '{"callId":"5faab6b2a49ac03b9f4e2ab1","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 55, 'lookup_allowed', 1798691497222, '{"callId":"5faab6b2a49ac03b9f4e2ab1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 56, 'lookup_started', 1798691497279, '{"callId":"5faab6b2a49ac03b9f4e2ab1","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 57, 'lookup_succeeded', 1798691497284, '{"callId":"5faab6b2a49ac03b9f4e2ab1","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 58, 'model_started', 1798691497345, '{"stepId":"055d806d72c462d1cc069ae1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 59, 'model_answered', 1798691497353, '{"stepId":"055d806d72c462d1cc069ae1","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_ee83bcd9c9efc8c26e9060d2"}]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 60, 'call_proposed', 1798691497353, '{"callId":"ee83bcd9c9efc8c26e9060d2","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 61, 'lookup_allowed', 1798691497353, '{"callId":"ee83bcd9c9efc8c26e9060d2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 62, 'lookup_started', 1798691497431, '{"callId":"ee83bcd9c9efc8c26e9060d2","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 63, 'lookup_succeeded', 1798691497442, '{"callId":"ee83bcd9c9efc8c26e9060d2","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 64, 'model_started', 1798691497517, '{"stepId":"4f587aaef0089781ed79bb32","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 65, 'model_answered', 1798691497521, '{"stepId":"4f587aaef0089781ed79bb32","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 66, 'reply_composed', 1798691497521, '{"replyId":"b91d6698bd9ec0594a83dfd8","turnId":"729c95f77ac75096272fcf52","receipts":[],"via":"journal","version":"1"}', '{"text":"Anything else?"}');
INSERT INTO cs_events VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 67, 'turn_ended', 1798691497521, '{"turnId":"729c95f77ac75096272fcf52","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 17, 'reply_composed', 1798691497638, '{"replyId":"a5fff00ea617851ac39d3fa5","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"answers":1,"receipts":[],"via":"journal","version":"1"}', '{"text":"A person here."}');
INSERT INTO cs_events VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 18, 'input_answered', 1798691497638, '{"inputId":"7aab10f1281ba19b34c2537c","kind":"reply","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiYWJlYzJmOGYyMmIwNjc2MDgxZWI1ZTI3In0.eyJ2ZXJiIjoicmVwbHkiLCJpZCI6IjdhYWIxMGYxMjgxYmExOWIzNGMyNTM3YyIsInRpY2tldCI6ImFjbWUvVC1jNmZmOWEyYi1iOTU4LTRiYTItYjMzYS04MDhhZmE1MWI5MGQiLCJkZXRhaWxIYXNoIjoiOWUwZWRhMzI4ZTg5YjhmYWI1M2YzMTM1YTEyZTExMDk4NTA4NGIxMjQxNjgwZTI5NzZiMTQxMzg4ZWIxZjVmNCIsImFwcHJvdmVyIjp7ImtpbmQiOiJzdGFmZiIsInRlbmFudCI6ImFjbWUiLCJpZCI6InN1cHBvcnQtMSIsInJvbGVzIjpbInN1cHBvcnQiXX19.6ZVfO21QyQQYdPt-IiLfkMYIFLT2qw1eSDdAuGbuzmBHJMJihBANfz4Dv3keC-CAJcdR45oHFtECAWCWnIaqBg","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_migrations VALUES ('journal');
INSERT INTO cs_migrations VALUES ('server');
INSERT INTO cs_migrations VALUES ('outbox');
INSERT INTO cs_migrations VALUES ('seals');
INSERT INTO cs_migrations VALUES ('lifecycle');
INSERT INTO cs_migrations VALUES ('search_and_figures');
INSERT INTO cs_migrations VALUES ('refused_starts');
INSERT INTO cs_migrations VALUES ('reader_figures');
INSERT INTO cs_pause_history VALUES ('00000016373954527399 b89b864b-b4bd-444c-853c-9d414ffe6864', 'brisk', '', 'lostRefund', 'set', '{"by":"ops"}', 1798691497663);
INSERT INTO cs_pauses VALUES ('brisk', '', 'lostRefund', '{"by":"ops"}', 1798691497663);
INSERT INTO cs_refusals VALUES ('f825192734d59c498555bbf1', 'acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 'be0af21627286cbf58dfd18d', '[{"role":"lead","count":1}]', 1798691493570);
INSERT INTO cs_requests VALUES ('58efb221ec86e7fbba514699', 'acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 'acme', 'paid', 'refund', 'replaced', '0b042fbb93215d76c1f8ee15', 1798691493457, 3526691493457, 1798691493570);
INSERT INTO cs_requests VALUES ('327fb84b24add1ea0272cf73', 'acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 'acme', 'paid', 'refund', 'used', '015bde5b20dc261172d6eba0', 1798691493570, 3526691493457, 1798691493570);
INSERT INTO cs_requests VALUES ('b3b78526c61183bf22d026fe', 'acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 'acme', 'holding', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798691494210, 3526691494210, NULL);
INSERT INTO cs_requests VALUES ('a22a13937ef49e029b37a85f', 'acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 'acme', 'waiting', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798691494612, 3526691494612, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-ad4b97f0-e76a-4eb7-8502-87161722e990', 'acme', 'T-ad4b97f0-e76a-4eb7-8502-87161722e990', 'desk', 'cancelled', 'closed', 'cancelled', NULL, 0, 0, 0, 1798691491704, 1798691491883, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-AD4B97F0-E76A-4EB7-8502-87161722E990
CANCELLED', '', '1', '{"ending":"closed","isAssumed":false,"wasReopened":false,"wasRejected":false}', NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 'acme', 'T-4b335022-fad8-4e5d-9e25-eb258f63ba0a', 'desk', 'paid', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798691492051, 1798691493762, 3526691493762, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-4B335022-FAD8-4E5D-9E25-EB258F63BA0A
PAID', '47DEQpj8 4QyyUGN6 4XlW5mNQ FqNuhvb- jShCIJdd tpjYbGei yDYfm0aO', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 1711, '113');
INSERT INTO cs_tickets VALUES ('acme/T-49df06bb-528b-455f-b866-71bbbbdb7905', 'acme', 'T-49df06bb-528b-455f-b866-71bbbbdb7905', 'desk', 'holding', 'waiting_for_approver', NULL, NULL, 0, 0, 0, 1798691493874, 1798691494210, 3526691494121, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-49DF06BB-528B-455F-B866-71BBBBDB7905
HOLDING', '47DEQpj8 oclzPlr- SVh5eoZF FqNuhvb- jShCIJdd', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 'acme', 'T-e55cc323-6764-4218-b687-d8bd21ae5a7a', 'brisk', 'waiting', 'waiting_for_approver', 'replied', NULL, 0, 0, 0, 1798691494417, 1798691494982, 3526691494612, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-E55CC323-6764-4218-B687-D8BD21AE5A7A
WAITING', '47DEQpj8 8chUph-U d6rxBcKM FqNuhvb- jShCIJdd', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 565, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 'acme', 'T-f9ae91d5-797d-4e53-ab6a-79fe98c15c48', 'desk', 'draft', 'waiting_for_approver', 'draft', 'unsupported_claim', 0, 0, 0, 1798691494768, 1798691495117, 3526691495117, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-F9AE91D5-797D-4E53-AB6A-79FE98C15C48
DRAFT', '', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-383541f2-568d-4bc7-b499-1a32b240033b', 'acme', 'T-383541f2-568d-4bc7-b499-1a32b240033b', 'desk', 'unknown', 'waiting_for_staff', 'replied', NULL, 0, 0, 0, 1798691494550, 1798691495507, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-383541F2-568D-4BC7-B499-1A32B240033B
UNKNOWN', '47DEQpj8 bO_u5RdC I3WZl7PF FqNuhvb- BgTNMTj-', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 957, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-c2256da0-a327-473d-b19b-270c8f8f8935', 'acme', 'T-c2256da0-a327-473d-b19b-270c8f8f8935', 'desk', 'resolved', 'resolved', 'replied', NULL, 0, 0, 0, 1798691495493, 1798691495808, NULL, NULL, NULL, NULL, NULL, NULL, 0, 'confirmed', NULL, 'T-C2256DA0-A327-473D-B19B-270C8F8F8935
RESOLVED', '', '1', '{"ending":"agent","isAssumed":false,"wasReopened":false,"wasRejected":false}', 315, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-9161425e-ce8b-4bea-a705-03e4546808d8', 'acme', 'T-9161425e-ce8b-4bea-a705-03e4546808d8', 'desk', 'long', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798691495689, 1798691497521, 3526691497521, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 'T-9161425E-CE8B-4BEA-A705-03E4546808D8
LONG', '47DEQpj8 FqNuhvb-', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false}', 1832, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 'acme', 'T-c6ff9a2b-b958-4ba2-b33a-808afa51b90d', 'desk', 'handover', 'with_people', 'handoff_requested', NULL, 0, 0, 0, 1798691495051, 1798691497638, NULL, NULL, NULL, 'handoff_requested', NULL, NULL, 0, NULL, NULL, 'T-C6FF9A2B-B958-4BA2-B33A-808AFA51B90D
HANDOVER', '47DEQpj8 FqNuhvb-', '1', '{"ending":"open","isAssumed":false,"wasReopened":false,"wasRejected":false,"handover":{"outcome":"handoff_requested"}}', 2587, '2013');
INSERT INTO cs_usage VALUES ('353113649943deba04a64e72', 1, '6f42ba4e55d57223057c1528', 1, 0, 1798691493689);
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
