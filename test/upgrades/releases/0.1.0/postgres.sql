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
    updated_at bigint NOT NULL
);
CREATE TABLE cs_usage (
    counter text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    effect text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    released integer NOT NULL,
    at bigint NOT NULL
);
INSERT INTO cs_drafts VALUES ('45e57d7e695498f126a6edaf', 'acme/T-a7014b32-c796-490e-8da8-089bd2799658', 'acme', 'open', 1798219082715);
INSERT INTO cs_effects VALUES ('f8f2f82a53215bb899b2cacf', 'acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 'acme', 'paid', 'refund', 'be0af21627286cbf58dfd18d', 1, 'committed', 0, 1798219082264, 1798219082273);
INSERT INTO cs_effects VALUES ('d5581332e7ae32be7ef51769', 'acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 'acme', 'unknown', 'lostRefund', '2f5a79bbe1e975c04a0abdec', 1, 'unknown', 1, 1798219082772, 1798219082778);
INSERT INTO cs_events VALUES ('acme/T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 1, 'ticket_opened', 1798219080858, '{"agent":"desk","principal":{"tenant":"acme","id":"cancelled","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 2, 'message_received', 1798219080858, '{"inputId":"b5b58bcc7e4fedd217ce324a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 3, 'turn_started', 1798219080858, '{"turnId":"b0f1e10446ab34798c241dc0","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 4, 'model_started', 1798219080884, '{"stepId":"010a62596456f66c34185143","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 5, 'turn_ended', 1798219080927, '{"turnId":"b0f1e10446ab34798c241dc0","outcome":"cancelled","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 6, 'handed_over', 1798219080927, '{"outcome":"cancelled","version":"1"}', '{"unknowns":[]}');
INSERT INTO cs_events VALUES ('acme/T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 7, 'ticket_closed', 1798219080927, '{"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 8, 'input_answered', 1798219080927, '{"inputId":"202c0e1f-ac8a-44a8-a0cf-33227147f90a","kind":"cancel","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 1, 'ticket_opened', 1798219080999, '{"agent":"desk","principal":{"tenant":"acme","id":"paid","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 2, 'message_received', 1798219080999, '{"inputId":"d291a8e08b4057bef5a928ea","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 3, 'turn_started', 1798219080999, '{"turnId":"3f5ad9162a6330b2e66e6a6b","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 4, 'model_started', 1798219081024, '{"stepId":"ae229f0f1d0a807a9fceadbb","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 5, 'model_failed', 1798219081031, '{"stepId":"ae229f0f1d0a807a9fceadbb","fault":"unavailable","retryAt":1798219081281,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 6, 'model_started', 1798219082090, '{"stepId":"07445d7a6910e784ff1ab960","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 7, 'model_answered', 1798219082092, '{"stepId":"07445d7a6910e784ff1ab960","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_dc5efb8fd443f7c6af5af233"},{"name":"getOrder","arguments":"{\"orderId\":\"A-2\"}","id":"call_93ace937e4768f5a27f7402a"}]}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 8, 'call_proposed', 1798219082092, '{"callId":"dc5efb8fd443f7c6af5af233","tool":"getOrder","digest":"44846bf562e7b7b5a49b195b4cab722646e8d010096784c9bfc17b3fac8d7e00","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 9, 'lookup_allowed', 1798219082092, '{"callId":"dc5efb8fd443f7c6af5af233","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 10, 'call_proposed', 1798219082092, '{"callId":"93ace937e4768f5a27f7402a","tool":"getOrder","digest":"d78ca1b55c875d75d59d7ad4ff82eb500ebe1b23ec215cce123a162be0a20df5","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-2"}}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 11, 'lookup_allowed', 1798219082092, '{"callId":"93ace937e4768f5a27f7402a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 12, 'lookup_started', 1798219082120, '{"callId":"dc5efb8fd443f7c6af5af233","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 13, 'lookup_started', 1798219082123, '{"callId":"93ace937e4768f5a27f7402a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 14, 'lookup_succeeded', 1798219082126, '{"callId":"dc5efb8fd443f7c6af5af233","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 15, 'lookup_succeeded', 1798219082128, '{"callId":"93ace937e4768f5a27f7402a","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 16, 'model_started', 1798219082150, '{"stepId":"679d028f4dbfd3d6218e8d43","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 17, 'model_answered', 1798219082152, '{"stepId":"679d028f4dbfd3d6218e8d43","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":7000}","id":"call_33b70c94dde4cd8aaa4752b0"}]}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 18, 'call_proposed', 1798219082152, '{"callId":"33b70c94dde4cd8aaa4752b0","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 19, 'action_opened', 1798219082152, '{"actionId":"33b70c94dde4cd8aaa4752b0","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 20, 'action_judged', 1798219082170, '{"actionId":"33b70c94dde4cd8aaa4752b0","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $70.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 21, 'request_opened', 1798219082170, '{"requestId":"95b7e8fe3e2fa77f237dd099","actionId":"33b70c94dde4cd8aaa4752b0","summaryHash":"81e89691b39c6f06dc3cfad1a7410061dc28a001f11e3041913f986d2f11406a","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526219082170,"version":"1"}', '{"summary":"Refund $70.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 22, 'action_stopped', 1798219082241, '{"actionId":"33b70c94dde4cd8aaa4752b0","status":"replaced","code":"replaced","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 23, 'action_opened', 1798219082241, '{"actionId":"f8f2f82a53215bb899b2cacf","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","replaces":"33b70c94dde4cd8aaa4752b0","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 24, 'action_judged', 1798219082241, '{"actionId":"f8f2f82a53215bb899b2cacf","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 25, 'request_opened', 1798219082241, '{"requestId":"e891ce6eda7ee65aa52e008e","actionId":"f8f2f82a53215bb899b2cacf","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526219082170,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 26, 'request_signed', 1798219082241, '{"requestId":"e891ce6eda7ee65aa52e008e","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiYzlkOTM0NjNkNDkwMWVmNjY2NmVmNjU2In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI5NWI3ZThmZTNlMmZhNzdmMjM3ZGQwOTkiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjE5MDgyMTcwLCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiIyMzk1ZDExNzhmMjYzZjQxMWE2ODg5YjUiLCJ0aWNrZXQiOiJhY21lL1QtY2U2YTRiYzUtODBkNy00ODIzLThjMTMtMmNmMTAwM2JlYTNkIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.zbXb79xcIU6h2tgFOCLq8jw4BGhUeC3AbiSDfPdV7V6fqirXEaYimQGM70eUUKPR5tiM3zcAvrU-TYTZMu_HDg","version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 27, 'request_granted', 1798219082241, '{"requestId":"e891ce6eda7ee65aa52e008e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 28, 'input_answered', 1798219082241, '{"inputId":"2395d1178f263f411a6889b5","kind":"edit","subject":"95b7e8fe3e2fa77f237dd099","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiYzlkOTM0NjNkNDkwMWVmNjY2NmVmNjU2In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI5NWI3ZThmZTNlMmZhNzdmMjM3ZGQwOTkiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjE5MDgyMTcwLCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiIyMzk1ZDExNzhmMjYzZjQxMWE2ODg5YjUiLCJ0aWNrZXQiOiJhY21lL1QtY2U2YTRiYzUtODBkNy00ODIzLThjMTMtMmNmMTAwM2JlYTNkIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.zbXb79xcIU6h2tgFOCLq8jw4BGhUeC3AbiSDfPdV7V6fqirXEaYimQGM70eUUKPR5tiM3zcAvrU-TYTZMu_HDg","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 14, 'action_judged', 1798219082405, '{"actionId":"22a7f4498f8c23a9cdb856ee","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ca7608b56312f26a5353c3de","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 15, 'request_opened', 1798219082405, '{"requestId":"7e83a97cf46dafcb3ad1993a","actionId":"22a7f4498f8c23a9cdb856ee","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526219082405,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 1, 'ticket_opened', 1798219082465, '{"agent":"brisk","principal":{"tenant":"acme","id":"waiting","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 2, 'message_received', 1798219082465, '{"inputId":"36c90f1885b3e82e637bd488","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 3, 'turn_started', 1798219082465, '{"turnId":"58b4207d9a41fe9d51d1d267","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 4, 'model_started', 1798219082516, '{"stepId":"17bea40a9b0629914679e33b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 5, 'model_answered', 1798219082523, '{"stepId":"17bea40a9b0629914679e33b","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_158d3978c5b53dc02739d941"}]}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 6, 'call_proposed', 1798219082523, '{"callId":"158d3978c5b53dc02739d941","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 7, 'action_opened', 1798219082523, '{"actionId":"158d3978c5b53dc02739d941","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 1, 'ticket_opened', 1798219082555, '{"agent":"desk","principal":{"tenant":"acme","id":"unknown","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 2, 'message_received', 1798219082555, '{"inputId":"ff9e6891cc0ef4a53ce57099","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 3, 'turn_started', 1798219082555, '{"turnId":"13d5be9b5bba1b3b2191ee15","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 29, 'action_judged', 1798219082264, '{"actionId":"f8f2f82a53215bb899b2cacf","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy","after_refusal"],"resource":"be0af21627286cbf58dfd18d","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 30, 'effect_authorized', 1798219082264, '{"effectId":"f8f2f82a53215bb899b2cacf","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","idempotencyKey":"cs_f8f2f82a53215bb899b2cacf","requestId":"e891ce6eda7ee65aa52e008e","claim":{"resource":"be0af21627286cbf58dfd18d","position":1},"usage":[{"counter":"353113649943deba04a64e72","position":1,"amount":1}],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 31, 'effect_attempted', 1798219082264, '{"effectId":"f8f2f82a53215bb899b2cacf","attempt":1,"sendBy":1798219087264,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 32, 'effect_settled', 1798219082273, '{"effectId":"f8f2f82a53215bb899b2cacf","status":"committed","source":"run","version":"1"}', '{"output":{"refundId":"re_cs_f8f2f82a53215bb899b2cacf"}}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 33, 'call_answered', 1798219082273, '{"callId":"33b70c94dde4cd8aaa4752b0","code":"ok","version":"1"}', '{"result":{"ok":true,"data":{"refundId":"re_cs_f8f2f82a53215bb899b2cacf"},"edited":{"orderId":"A-1","cents":6000}}}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 34, 'model_started', 1798219082300, '{"stepId":"a0b62410f69c8cc1d64cc2c0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 35, 'model_answered', 1798219082303, '{"stepId":"a0b62410f69c8cc1d64cc2c0","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 36, 'reply_composed', 1798219082303, '{"replyId":"fbb96b8e81b8bbcd444c548d","turnId":"3f5ad9162a6330b2e66e6a6b","receipts":[{"actionId":"f8f2f82a53215bb899b2cacf","kind":"done"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nDone: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 37, 'turn_ended', 1798219082303, '{"turnId":"3f5ad9162a6330b2e66e6a6b","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 1, 'ticket_opened', 1798219082328, '{"agent":"desk","principal":{"tenant":"acme","id":"holding","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 2, 'message_received', 1798219082328, '{"inputId":"4153093e4160d5c1f4e7740a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 3, 'turn_started', 1798219082328, '{"turnId":"7484d7fbd247c8fee901b748","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 4, 'model_started', 1798219082349, '{"stepId":"6888ea6da4d93300de4724ce","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 5, 'model_answered', 1798219082351, '{"stepId":"6888ea6da4d93300de4724ce","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_7dc46f10736a622e78ae9441"}]}');
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 6, 'call_proposed', 1798219082351, '{"callId":"7dc46f10736a622e78ae9441","tool":"getOrder","digest":"b1b4a7bb68015f232226d29e1f50608f63bba9b436e8d8526e25a44bcc5d758b","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 7, 'lookup_allowed', 1798219082351, '{"callId":"7dc46f10736a622e78ae9441","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 8, 'lookup_started', 1798219082378, '{"callId":"7dc46f10736a622e78ae9441","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 9, 'lookup_succeeded', 1798219082382, '{"callId":"7dc46f10736a622e78ae9441","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 10, 'model_started', 1798219082398, '{"stepId":"4a3c402969141f6c2a5bd1e0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 11, 'model_answered', 1798219082401, '{"stepId":"4a3c402969141f6c2a5bd1e0","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_22a7f4498f8c23a9cdb856ee"}]}');
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 12, 'call_proposed', 1798219082401, '{"callId":"22a7f4498f8c23a9cdb856ee","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 13, 'action_opened', 1798219082401, '{"actionId":"22a7f4498f8c23a9cdb856ee","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 8, 'action_judged', 1798219082578, '{"actionId":"158d3978c5b53dc02739d941","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ac113a713994218318618aa2","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 9, 'request_opened', 1798219082578, '{"requestId":"2bea1634bfedacfe91bcbf9a","actionId":"158d3978c5b53dc02739d941","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526219082578,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 10, 'call_answered', 1798219082578, '{"callId":"158d3978c5b53dc02739d941","code":"awaiting_approval","version":"1"}', '{"result":{"ok":false,"code":"awaiting_approval","request":"2bea1634bfedacfe91bcbf9a"}}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 4, 'model_started', 1798219082579, '{"stepId":"58885c465af9647bb443bf9c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 5, 'model_answered', 1798219082618, '{"stepId":"58885c465af9647bb443bf9c","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"lostRefund","arguments":"{\"orderId\":\"A-1\",\"cents\":500}","id":"call_d5581332e7ae32be7ef51769"}]}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 6, 'call_proposed', 1798219082618, '{"callId":"d5581332e7ae32be7ef51769","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 7, 'action_opened', 1798219082618, '{"actionId":"d5581332e7ae32be7ef51769","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 11, 'model_started', 1798219082658, '{"stepId":"154bda41d386edfeceda103c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 12, 'model_answered', 1798219082661, '{"stepId":"154bda41d386edfeceda103c","model":"scripted","version":"1"}', '{"text":"I have asked.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 13, 'reply_composed', 1798219082661, '{"replyId":"cdd4f578ce9f01c5693c1b56","turnId":"58b4207d9a41fe9d51d1d267","receipts":[{"actionId":"158d3978c5b53dc02739d941","kind":"waiting"}],"via":"journal","version":"1"}', '{"text":"I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 14, 'turn_ended', 1798219082661, '{"turnId":"58b4207d9a41fe9d51d1d267","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 4, 'model_started', 1798219082782, '{"stepId":"df19ceffbac846f416c63815","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 5, 'model_answered', 1798219082788, '{"stepId":"df19ceffbac846f416c63815","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_125fc96987651a3fa4645c7a"}]}');
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 6, 'call_proposed', 1798219082788, '{"callId":"125fc96987651a3fa4645c7a","tool":"getOrder","digest":"dbc5c447c00dc824fe4f42a1db5691e4200d853729838ee7ff0a7502e0d6d150","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 7, 'lookup_allowed', 1798219082788, '{"callId":"125fc96987651a3fa4645c7a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 8, 'lookup_started', 1798219082818, '{"callId":"125fc96987651a3fa4645c7a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 9, 'lookup_succeeded', 1798219082821, '{"callId":"125fc96987651a3fa4645c7a","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 15, 'model_started', 1798219082828, '{"stepId":"666834c327b8feac70f7bff7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 16, 'model_answered', 1798219082831, '{"stepId":"666834c327b8feac70f7bff7","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 17, 'reply_composed', 1798219082831, '{"replyId":"52892b9b9524036db41f5691","turnId":"13d5be9b5bba1b3b2191ee15","receipts":[{"actionId":"d5581332e7ae32be7ef51769","kind":"unknown"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nNot confirmed, we are checking whether it went through: Refund $5.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 18, 'turn_ended', 1798219082831, '{"turnId":"13d5be9b5bba1b3b2191ee15","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 10, 'model_started', 1798219082858, '{"stepId":"7de0b0bc9bbaabf05bb1a347","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 11, 'model_answered', 1798219082881, '{"stepId":"7de0b0bc9bbaabf05bb1a347","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"handoff","arguments":"{\"reason\":\"Asked for a person\"}","id":"call_366b8be4ad3b67441191a114"}]}');
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 12, 'call_proposed', 1798219082881, '{"callId":"366b8be4ad3b67441191a114","tool":"handoff","digest":"d5dd760661fbc687f03fed2079c17ed5984158b62ebdb2262a84839558268037","spent":false,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 13, 'call_answered', 1798219082881, '{"callId":"366b8be4ad3b67441191a114","code":"ok","final":true,"version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 14, 'turn_ended', 1798219082881, '{"turnId":"1ee14417618b790014728570","outcome":"handoff_requested","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 15, 'handed_over', 1798219082881, '{"outcome":"handoff_requested","version":"1"}', '{"unknowns":[],"note":"Asked for a person"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 8, 'lookup_started', 1798219082896, '{"callId":"335699ff2066221287690c27","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 9, 'lookup_succeeded', 1798219082900, '{"callId":"335699ff2066221287690c27","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 10, 'model_started', 1798219082921, '{"stepId":"a0189a1418e0ebbf9a4c7bee","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 11, 'model_answered', 1798219082924, '{"stepId":"a0189a1418e0ebbf9a4c7bee","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_be941ec731048172216426d1"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 12, 'call_proposed', 1798219082924, '{"callId":"be941ec731048172216426d1","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 13, 'lookup_allowed', 1798219082924, '{"callId":"be941ec731048172216426d1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 14, 'lookup_started', 1798219082936, '{"callId":"be941ec731048172216426d1","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 15, 'lookup_succeeded', 1798219082939, '{"callId":"be941ec731048172216426d1","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 16, 'model_started', 1798219082949, '{"stepId":"0125026ba8946754776a8806","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 17, 'model_answered', 1798219082951, '{"stepId":"0125026ba8946754776a8806","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_038144e485f1d9da382493bf"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 18, 'call_proposed', 1798219082951, '{"callId":"038144e485f1d9da382493bf","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 19, 'lookup_allowed', 1798219082951, '{"callId":"038144e485f1d9da382493bf","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 20, 'lookup_started', 1798219082960, '{"callId":"038144e485f1d9da382493bf","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 21, 'lookup_succeeded', 1798219082964, '{"callId":"038144e485f1d9da382493bf","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 22, 'model_started', 1798219082975, '{"stepId":"f4de2633dfea9b3a7d03b73b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 23, 'model_answered', 1798219082977, '{"stepId":"f4de2633dfea9b3a7d03b73b","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_9583fb302e2cb3233dd41f04"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 24, 'call_proposed', 1798219082977, '{"callId":"9583fb302e2cb3233dd41f04","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-a7014b32-c796-490e-8da8-089bd2799658', 1, 'ticket_opened', 1798219082672, '{"agent":"desk","principal":{"tenant":"acme","id":"draft","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-a7014b32-c796-490e-8da8-089bd2799658', 2, 'message_received', 1798219082672, '{"inputId":"09b46a31d026ea7803eaf874","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-a7014b32-c796-490e-8da8-089bd2799658', 3, 'turn_started', 1798219082672, '{"turnId":"32e98446b4967cbd0a7e9682","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 8, 'action_judged', 1798219082687, '{"actionId":"d5581332e7ae32be7ef51769","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-a7014b32-c796-490e-8da8-089bd2799658', 4, 'model_started', 1798219082710, '{"stepId":"b267e50e5624d984d2aa95a1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-a7014b32-c796-490e-8da8-089bd2799658', 5, 'model_answered', 1798219082715, '{"stepId":"b267e50e5624d984d2aa95a1","model":"scripted","version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-a7014b32-c796-490e-8da8-089bd2799658', 6, 'draft_held', 1798219082715, '{"draftId":"45e57d7e695498f126a6edaf","turnId":"32e98446b4967cbd0a7e9682","reason":"unsupported_claim","version":"1"}', '{"text":"You will get $999.00.","findings":["No committed action supports the amount $999.00 in \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-a7014b32-c796-490e-8da8-089bd2799658', 7, 'turn_ended', 1798219082715, '{"turnId":"32e98446b4967cbd0a7e9682","outcome":"draft","reason":"unsupported_claim","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 1, 'ticket_opened', 1798219082761, '{"agent":"desk","principal":{"tenant":"acme","id":"handover","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 2, 'message_received', 1798219082761, '{"inputId":"5cc4c804a0ed9a72daf53992","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 3, 'turn_started', 1798219082761, '{"turnId":"1ee14417618b790014728570","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 9, 'action_judged', 1798219082772, '{"actionId":"d5581332e7ae32be7ef51769","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 10, 'effect_authorized', 1798219082772, '{"effectId":"d5581332e7ae32be7ef51769","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","idempotencyKey":"cs_d5581332e7ae32be7ef51769","claim":{"resource":"2f5a79bbe1e975c04a0abdec","position":1},"usage":[],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 11, 'effect_attempted', 1798219082772, '{"effectId":"d5581332e7ae32be7ef51769","attempt":1,"sendBy":1798219087772,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 12, 'effect_in_doubt', 1798219082778, '{"effectId":"d5581332e7ae32be7ef51769","attempt":1,"code":"adapter_or_tool_error","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 13, 'effect_unknown', 1798219082778, '{"effectId":"d5581332e7ae32be7ef51769","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 14, 'call_answered', 1798219082778, '{"callId":"d5581332e7ae32be7ef51769","code":"unknown","version":"1"}', '{"result":{"ok":false,"code":"unknown"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 1, 'ticket_opened', 1798219082835, '{"agent":"desk","principal":{"tenant":"acme","id":"long","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 2, 'message_received', 1798219082835, '{"inputId":"dda4e6c840577d3505fe81ba","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 3, 'turn_started', 1798219082835, '{"turnId":"b769eda57574c913dbe2d5b7","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 4, 'model_started', 1798219082861, '{"stepId":"f2a891dabfbc3a49cb1c3b37","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 5, 'model_answered', 1798219082868, '{"stepId":"f2a891dabfbc3a49cb1c3b37","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_335699ff2066221287690c27"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 6, 'call_proposed', 1798219082868, '{"callId":"335699ff2066221287690c27","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 7, 'lookup_allowed', 1798219082868, '{"callId":"335699ff2066221287690c27","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 25, 'lookup_allowed', 1798219082977, '{"callId":"9583fb302e2cb3233dd41f04","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 26, 'lookup_started', 1798219082988, '{"callId":"9583fb302e2cb3233dd41f04","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 27, 'lookup_succeeded', 1798219082989, '{"callId":"9583fb302e2cb3233dd41f04","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 28, 'model_started', 1798219082996, '{"stepId":"9ce512a88183975b511fa529","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 29, 'model_answered', 1798219082998, '{"stepId":"9ce512a88183975b511fa529","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_d39dd8443a8edc8a4870ef05"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 30, 'call_proposed', 1798219082998, '{"callId":"d39dd8443a8edc8a4870ef05","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 31, 'lookup_allowed', 1798219082998, '{"callId":"d39dd8443a8edc8a4870ef05","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 32, 'lookup_started', 1798219083006, '{"callId":"d39dd8443a8edc8a4870ef05","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 33, 'lookup_succeeded', 1798219083008, '{"callId":"d39dd8443a8edc8a4870ef05","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 34, 'model_started', 1798219083016, '{"stepId":"97b951f0dd1ae24581a37f28","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 35, 'model_answered', 1798219083019, '{"stepId":"97b951f0dd1ae24581a37f28","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_e6a8155d3fcaa8d8f1a25447"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 36, 'call_proposed', 1798219083019, '{"callId":"e6a8155d3fcaa8d8f1a25447","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 37, 'lookup_allowed', 1798219083019, '{"callId":"e6a8155d3fcaa8d8f1a25447","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 38, 'lookup_started', 1798219083028, '{"callId":"e6a8155d3fcaa8d8f1a25447","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 39, 'lookup_succeeded', 1798219083030, '{"callId":"e6a8155d3fcaa8d8f1a25447","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 40, 'model_started', 1798219083038, '{"stepId":"085637d3898d55b97e19965f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 41, 'model_answered', 1798219083040, '{"stepId":"085637d3898d55b97e19965f","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_3bae4a330acc0009a6de6d51"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 42, 'call_proposed', 1798219083040, '{"callId":"3bae4a330acc0009a6de6d51","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 43, 'lookup_allowed', 1798219083040, '{"callId":"3bae4a330acc0009a6de6d51","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 44, 'lookup_started', 1798219083050, '{"callId":"3bae4a330acc0009a6de6d51","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 45, 'lookup_succeeded', 1798219083052, '{"callId":"3bae4a330acc0009a6de6d51","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 46, 'model_started', 1798219083060, '{"stepId":"fe5bc9ad9939c8c491707136","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 47, 'model_answered', 1798219083063, '{"stepId":"fe5bc9ad9939c8c491707136","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_4be300b20bfca6901acf9072"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 48, 'call_proposed', 1798219083063, '{"callId":"4be300b20bfca6901acf9072","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 49, 'lookup_allowed', 1798219083063, '{"callId":"4be300b20bfca6901acf9072","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 50, 'lookup_started', 1798219083958, '{"callId":"4be300b20bfca6901acf9072","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 51, 'lookup_succeeded', 1798219083961, '{"callId":"4be300b20bfca6901acf9072","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 52, 'model_started', 1798219083973, '{"stepId":"ea3a328e7913d422346ff7b2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 53, 'model_answered', 1798219083976, '{"stepId":"ea3a328e7913d422346ff7b2","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_e713caa8b940455c5a73495c"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 54, 'call_proposed', 1798219083976, '{"callId":"e713caa8b940455c5a73495c","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 55, 'lookup_allowed', 1798219083976, '{"callId":"e713caa8b940455c5a73495c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 56, 'lookup_started', 1798219084009, '{"callId":"e713caa8b940455c5a73495c","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 57, 'lookup_succeeded', 1798219084013, '{"callId":"e713caa8b940455c5a73495c","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 58, 'model_started', 1798219084039, '{"stepId":"f72bcb6479eebb692fd4f340","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 59, 'model_answered', 1798219084042, '{"stepId":"f72bcb6479eebb692fd4f340","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_be8adbbdd6665e00e5dc23e1"}]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 60, 'call_proposed', 1798219084042, '{"callId":"be8adbbdd6665e00e5dc23e1","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 61, 'lookup_allowed', 1798219084042, '{"callId":"be8adbbdd6665e00e5dc23e1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 62, 'lookup_started', 1798219084059, '{"callId":"be8adbbdd6665e00e5dc23e1","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 63, 'lookup_succeeded', 1798219084062, '{"callId":"be8adbbdd6665e00e5dc23e1","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 64, 'model_started', 1798219084076, '{"stepId":"33aa284de9e39e9158870f22","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 65, 'model_answered', 1798219084080, '{"stepId":"33aa284de9e39e9158870f22","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 66, 'reply_composed', 1798219084080, '{"replyId":"813848d7c8d588cd6123c129","turnId":"b769eda57574c913dbe2d5b7","receipts":[],"via":"journal","version":"1"}', '{"text":"Anything else?"}');
INSERT INTO cs_events VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 67, 'turn_ended', 1798219084080, '{"turnId":"b769eda57574c913dbe2d5b7","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 16, 'reply_composed', 1798219084148, '{"replyId":"8c059f60ade4ee6c4844d061","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"receipts":[],"via":"journal","version":"1"}', '{"text":"A person here."}');
INSERT INTO cs_events VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 17, 'input_answered', 1798219084148, '{"inputId":"b469df1f3ccd5e74a09a74e2","kind":"reply","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiYzlkOTM0NjNkNDkwMWVmNjY2NmVmNjU2In0.eyJ2ZXJiIjoicmVwbHkiLCJpZCI6ImI0NjlkZjFmM2NjZDVlNzRhMDlhNzRlMiIsInRpY2tldCI6ImFjbWUvVC1kYTk4ODVjNC01NzU3LTQ4ZjgtYTcxZi0wNDg3NjRiMmM3ZGEiLCJkZXRhaWxIYXNoIjoiOWUwZWRhMzI4ZTg5YjhmYWI1M2YzMTM1YTEyZTExMDk4NTA4NGIxMjQxNjgwZTI5NzZiMTQxMzg4ZWIxZjVmNCIsImFwcHJvdmVyIjp7ImtpbmQiOiJzdGFmZiIsInRlbmFudCI6ImFjbWUiLCJpZCI6InN1cHBvcnQtMSIsInJvbGVzIjpbInN1cHBvcnQiXX19.I86uliFof1WwOaBilc7aRVFSs7pOimsfnS0KF5Ntz1UnN-kWuYjbAxGnBmYl9fcGySN4Guy1LNzuCChMEAAgDQ","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_migrations VALUES ('journal');
INSERT INTO cs_migrations VALUES ('server');
INSERT INTO cs_migrations VALUES ('outbox');
INSERT INTO cs_pauses VALUES ('brisk', '', 'lostRefund', '{"by":"ops"}', 1798219084176);
INSERT INTO cs_requests VALUES ('95b7e8fe3e2fa77f237dd099', 'acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 'acme', 'paid', 'refund', 'replaced', '0b042fbb93215d76c1f8ee15', 1798219082170, 3526219082170, 1798219082241);
INSERT INTO cs_requests VALUES ('e891ce6eda7ee65aa52e008e', 'acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 'acme', 'paid', 'refund', 'used', '', 1798219082241, 3526219082170, 1798219082241);
INSERT INTO cs_requests VALUES ('7e83a97cf46dafcb3ad1993a', 'acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 'acme', 'holding', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798219082405, 3526219082405, NULL);
INSERT INTO cs_requests VALUES ('2bea1634bfedacfe91bcbf9a', 'acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 'acme', 'waiting', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798219082578, 3526219082578, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 'acme', 'T-9a6343d4-f994-4d34-8ab0-c4c79fbea2e7', 'desk', 'cancelled', 'closed', 'cancelled', NULL, 0, 0, 0, 1798219080858, 1798219080927);
INSERT INTO cs_tickets VALUES ('acme/T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 'acme', 'T-ce6a4bc5-80d7-4823-8c13-2cf1003bea3d', 'desk', 'paid', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798219080999, 1798219082303);
INSERT INTO cs_tickets VALUES ('acme/T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 'acme', 'T-13ea7449-7e5d-4343-b80e-5c9d1f742a23', 'desk', 'holding', 'waiting_for_approver', NULL, NULL, 0, 0, 0, 1798219082328, 1798219082405);
INSERT INTO cs_tickets VALUES ('acme/T-53a715e1-4d82-4853-a062-5f78e1abc4da', 'acme', 'T-53a715e1-4d82-4853-a062-5f78e1abc4da', 'brisk', 'waiting', 'waiting_for_approver', 'replied', NULL, 0, 0, 0, 1798219082465, 1798219082661);
INSERT INTO cs_tickets VALUES ('acme/T-a7014b32-c796-490e-8da8-089bd2799658', 'acme', 'T-a7014b32-c796-490e-8da8-089bd2799658', 'desk', 'draft', 'waiting_for_approver', 'draft', 'unsupported_claim', 0, 0, 0, 1798219082672, 1798219082715);
INSERT INTO cs_tickets VALUES ('acme/T-9f315449-df14-42f1-894a-4aec2c9f319c', 'acme', 'T-9f315449-df14-42f1-894a-4aec2c9f319c', 'desk', 'unknown', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798219082555, 1798219082831);
INSERT INTO cs_tickets VALUES ('acme/T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 'acme', 'T-1415c0c9-d714-4e23-9fd6-422600f6fb19', 'desk', 'long', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798219082835, 1798219084080);
INSERT INTO cs_tickets VALUES ('acme/T-da9885c4-5757-48f8-a71f-048764b2c7da', 'acme', 'T-da9885c4-5757-48f8-a71f-048764b2c7da', 'desk', 'handover', 'with_people', 'handoff_requested', NULL, 0, 0, 0, 1798219082761, 1798219084148);
INSERT INTO cs_usage VALUES ('353113649943deba04a64e72', 1, 'f8f2f82a53215bb899b2cacf', 1, 0, 1798219082264);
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
CREATE INDEX cs_tickets_by_customer ON cs_tickets USING btree (customer);
CREATE INDEX cs_tickets_by_id ON cs_tickets USING btree (id);
CREATE INDEX cs_tickets_by_status ON cs_tickets USING btree (status, created_at, ticket);
CREATE INDEX cs_tickets_by_tenant ON cs_tickets USING btree (tenant, created_at, ticket);
CREATE INDEX cs_tickets_by_tenant_status ON cs_tickets USING btree (tenant, status, created_at, ticket);
CREATE INDEX cs_tickets_changed ON cs_tickets USING btree (updated_at);
CREATE INDEX cs_tickets_newest ON cs_tickets USING btree (created_at, ticket);
CREATE INDEX cs_usage_by_effect ON cs_usage USING btree (effect);
CREATE INDEX cs_usage_in_window ON cs_usage USING btree (counter, at);
