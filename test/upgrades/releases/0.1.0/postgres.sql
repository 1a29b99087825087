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
INSERT INTO cs_drafts VALUES ('1fb8fc4aa11f7fa6028d0a4e', 'acme/T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 'acme', 'open', 1798216025778);
INSERT INTO cs_effects VALUES ('d85d22a113e2f104fc4acd2e', 'acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 'acme', 'paid', 'refund', 'be0af21627286cbf58dfd18d', 1, 'committed', 0, 1798216023846, 1798216023885);
INSERT INTO cs_effects VALUES ('9abf51d08e9ead03256a9bb8', 'acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 'acme', 'unknown', 'lostRefund', '2f5a79bbe1e975c04a0abdec', 1, 'unknown', 1, 1798216025898, 1798216025961);
INSERT INTO cs_events VALUES ('acme/T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 1, 'ticket_opened', 1798216021063, '{"agent":"desk","principal":{"tenant":"acme","id":"cancelled","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 2, 'message_received', 1798216021063, '{"inputId":"b5b58bcc7e4fedd217ce324a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 3, 'turn_started', 1798216021063, '{"turnId":"ffdfebece763b12f6ea24440","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 4, 'model_started', 1798216021204, '{"stepId":"51a7b03e06c533a8af4e6096","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 5, 'turn_ended', 1798216021388, '{"turnId":"ffdfebece763b12f6ea24440","outcome":"cancelled","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 6, 'handed_over', 1798216021388, '{"outcome":"cancelled","version":"1"}', '{"unknowns":[]}');
INSERT INTO cs_events VALUES ('acme/T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 7, 'ticket_closed', 1798216021388, '{"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 8, 'input_answered', 1798216021388, '{"inputId":"a134fd02-fb83-4148-9c76-7082e6b3c308","kind":"cancel","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 1, 'ticket_opened', 1798216021866, '{"agent":"desk","principal":{"tenant":"acme","id":"paid","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 2, 'message_received', 1798216021866, '{"inputId":"d291a8e08b4057bef5a928ea","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 3, 'turn_started', 1798216021866, '{"turnId":"4c66d76744c0611e5a76efe4","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 4, 'model_started', 1798216022051, '{"stepId":"e5d6e0d266b8a9bd545825cd","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 5, 'model_failed', 1798216022082, '{"stepId":"e5d6e0d266b8a9bd545825cd","fault":"unavailable","retryAt":1798216022332,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 6, 'model_started', 1798216022820, '{"stepId":"c636ef6cc2e28ded15521d15","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 7, 'model_answered', 1798216022832, '{"stepId":"c636ef6cc2e28ded15521d15","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_23b242d95763e07849c9a8a8"},{"name":"getOrder","arguments":"{\"orderId\":\"A-2\"}","id":"call_c9fef765ff98a3ecb7e90268"}]}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 8, 'call_proposed', 1798216022832, '{"callId":"23b242d95763e07849c9a8a8","tool":"getOrder","digest":"44846bf562e7b7b5a49b195b4cab722646e8d010096784c9bfc17b3fac8d7e00","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 9, 'lookup_allowed', 1798216022832, '{"callId":"23b242d95763e07849c9a8a8","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 10, 'call_proposed', 1798216022832, '{"callId":"c9fef765ff98a3ecb7e90268","tool":"getOrder","digest":"d78ca1b55c875d75d59d7ad4ff82eb500ebe1b23ec215cce123a162be0a20df5","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-2"}}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 11, 'lookup_allowed', 1798216022832, '{"callId":"c9fef765ff98a3ecb7e90268","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 12, 'lookup_started', 1798216022996, '{"callId":"23b242d95763e07849c9a8a8","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 13, 'lookup_started', 1798216023016, '{"callId":"c9fef765ff98a3ecb7e90268","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 14, 'lookup_succeeded', 1798216023024, '{"callId":"23b242d95763e07849c9a8a8","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 15, 'lookup_succeeded', 1798216023032, '{"callId":"c9fef765ff98a3ecb7e90268","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 16, 'model_started', 1798216023213, '{"stepId":"945e021c4b45ec7a46238541","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 17, 'model_answered', 1798216023232, '{"stepId":"945e021c4b45ec7a46238541","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":7000}","id":"call_24f68b14ddc2b113967d7f66"}]}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 18, 'call_proposed', 1798216023232, '{"callId":"24f68b14ddc2b113967d7f66","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 19, 'action_opened', 1798216023232, '{"actionId":"24f68b14ddc2b113967d7f66","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 20, 'action_judged', 1798216023375, '{"actionId":"24f68b14ddc2b113967d7f66","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $70.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 21, 'request_opened', 1798216023375, '{"requestId":"6e027279eda9d81b168ae395","actionId":"24f68b14ddc2b113967d7f66","summaryHash":"81e89691b39c6f06dc3cfad1a7410061dc28a001f11e3041913f986d2f11406a","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526216023375,"version":"1"}', '{"summary":"Refund $70.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 22, 'action_stopped', 1798216023676, '{"actionId":"24f68b14ddc2b113967d7f66","status":"replaced","code":"replaced","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 23, 'action_opened', 1798216023676, '{"actionId":"d85d22a113e2f104fc4acd2e","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","replaces":"24f68b14ddc2b113967d7f66","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 24, 'action_judged', 1798216023676, '{"actionId":"d85d22a113e2f104fc4acd2e","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 25, 'request_opened', 1798216023676, '{"requestId":"3b22e1baa81bfceff6a98390","actionId":"d85d22a113e2f104fc4acd2e","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526216023375,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 26, 'request_signed', 1798216023676, '{"requestId":"3b22e1baa81bfceff6a98390","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiYTQ5MTIzN2I5OGNiYTIzYTEyN2YzZDI4In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI2ZTAyNzI3OWVkYTlkODFiMTY4YWUzOTUiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjE2MDIzMzc1LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiI2NjNhMWM2ZGRlOTYzM2EyNWUzNjczMjIiLCJ0aWNrZXQiOiJhY21lL1QtNTU3MzFlNmYtNTYxMC00YzFjLTg3M2YtYmFiNWQzMTU5OWUxIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.RamVadDZVl2Tkt110KS1dTdDbpz4BbQ-W6-cPGaUTNMxRjcEm9vwIyqBt8csIWfcRYOFh2GslRCsflnnUmMjAQ","version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 27, 'request_granted', 1798216023676, '{"requestId":"3b22e1baa81bfceff6a98390","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 28, 'input_answered', 1798216023676, '{"inputId":"663a1c6dde9633a25e367322","kind":"edit","subject":"6e027279eda9d81b168ae395","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiYTQ5MTIzN2I5OGNiYTIzYTEyN2YzZDI4In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI2ZTAyNzI3OWVkYTlkODFiMTY4YWUzOTUiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjE2MDIzMzc1LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiI2NjNhMWM2ZGRlOTYzM2EyNWUzNjczMjIiLCJ0aWNrZXQiOiJhY21lL1QtNTU3MzFlNmYtNTYxMC00YzFjLTg3M2YtYmFiNWQzMTU5OWUxIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.RamVadDZVl2Tkt110KS1dTdDbpz4BbQ-W6-cPGaUTNMxRjcEm9vwIyqBt8csIWfcRYOFh2GslRCsflnnUmMjAQ","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 34, 'model_started', 1798216024127, '{"stepId":"baae7346d52ff6dbc00db4a2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 35, 'model_answered', 1798216024144, '{"stepId":"baae7346d52ff6dbc00db4a2","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 36, 'reply_composed', 1798216024144, '{"replyId":"70f62b76e507f7ba485dd9ee","turnId":"4c66d76744c0611e5a76efe4","receipts":[{"actionId":"d85d22a113e2f104fc4acd2e","kind":"done"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nDone: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 37, 'turn_ended', 1798216024144, '{"turnId":"4c66d76744c0611e5a76efe4","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 4, 'model_started', 1798216024239, '{"stepId":"5f99eea55c4a1e4637874837","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 5, 'model_answered', 1798216024249, '{"stepId":"5f99eea55c4a1e4637874837","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_5e12136153a345d0ee9e94ae"}]}');
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 6, 'call_proposed', 1798216024249, '{"callId":"5e12136153a345d0ee9e94ae","tool":"getOrder","digest":"b1b4a7bb68015f232226d29e1f50608f63bba9b436e8d8526e25a44bcc5d758b","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 7, 'lookup_allowed', 1798216024249, '{"callId":"5e12136153a345d0ee9e94ae","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 8, 'lookup_started', 1798216024406, '{"callId":"5e12136153a345d0ee9e94ae","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 9, 'lookup_succeeded', 1798216024417, '{"callId":"5e12136153a345d0ee9e94ae","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 10, 'model_started', 1798216024461, '{"stepId":"0c3a3b2a8fa099e2d424029f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 11, 'model_answered', 1798216024469, '{"stepId":"0c3a3b2a8fa099e2d424029f","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_98484e943bf7d8ecddc15a32"}]}');
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 12, 'call_proposed', 1798216024469, '{"callId":"98484e943bf7d8ecddc15a32","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 13, 'action_opened', 1798216024469, '{"actionId":"98484e943bf7d8ecddc15a32","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 1, 'ticket_opened', 1798216025546, '{"agent":"desk","principal":{"tenant":"acme","id":"draft","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 2, 'message_received', 1798216025546, '{"inputId":"09b46a31d026ea7803eaf874","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 3, 'turn_started', 1798216025546, '{"turnId":"af145822601de70d12aff32d","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 11, 'model_started', 1798216025718, '{"stepId":"1162fd80daf239c2ff4dfd07","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 12, 'model_answered', 1798216025738, '{"stepId":"1162fd80daf239c2ff4dfd07","model":"scripted","version":"1"}', '{"text":"I have asked.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 13, 'reply_composed', 1798216025738, '{"replyId":"bf788349713feb38df0f4f3b","turnId":"eeec1f4f6f5220c3dc9c18fd","receipts":[{"actionId":"e969d872648de4ac30785fbb","kind":"waiting"}],"via":"journal","version":"1"}', '{"text":"I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 14, 'turn_ended', 1798216025738, '{"turnId":"eeec1f4f6f5220c3dc9c18fd","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 15, 'model_started', 1798216026176, '{"stepId":"9ad4db9ed7af2073e51cd92e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 16, 'model_answered', 1798216026205, '{"stepId":"9ad4db9ed7af2073e51cd92e","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 33, 'lookup_succeeded', 1798216027340, '{"callId":"e26526913318b04bb31809c2","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 29, 'action_judged', 1798216023846, '{"actionId":"d85d22a113e2f104fc4acd2e","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy","after_refusal"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 30, 'effect_authorized', 1798216023846, '{"effectId":"d85d22a113e2f104fc4acd2e","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","idempotencyKey":"cs_d85d22a113e2f104fc4acd2e","requestId":"3b22e1baa81bfceff6a98390","claim":{"resource":"be0af21627286cbf58dfd18d","position":1},"usage":[{"counter":"353113649943deba04a64e72","position":1,"amount":1}],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 31, 'effect_attempted', 1798216023846, '{"effectId":"d85d22a113e2f104fc4acd2e","attempt":1,"sendBy":1798216028846,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 32, 'effect_settled', 1798216023885, '{"effectId":"d85d22a113e2f104fc4acd2e","status":"committed","source":"run","version":"1"}', '{"output":{"refundId":"re_cs_d85d22a113e2f104fc4acd2e"}}');
INSERT INTO cs_events VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 33, 'call_answered', 1798216023885, '{"callId":"24f68b14ddc2b113967d7f66","code":"ok","version":"1"}', '{"result":{"ok":true,"data":{"refundId":"re_cs_d85d22a113e2f104fc4acd2e"},"edited":{"orderId":"A-1","cents":6000}}}');
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 1, 'ticket_opened', 1798216024134, '{"agent":"desk","principal":{"tenant":"acme","id":"holding","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 2, 'message_received', 1798216024134, '{"inputId":"4153093e4160d5c1f4e7740a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 3, 'turn_started', 1798216024134, '{"turnId":"ab9029decc8252c4e36aa2d1","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 14, 'action_judged', 1798216024525, '{"actionId":"98484e943bf7d8ecddc15a32","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ca7608b56312f26a5353c3de","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 15, 'request_opened', 1798216024525, '{"requestId":"871b4d1d5d5ff0bf0989489d","actionId":"98484e943bf7d8ecddc15a32","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526216024525,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 1, 'ticket_opened', 1798216024867, '{"agent":"brisk","principal":{"tenant":"acme","id":"waiting","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 2, 'message_received', 1798216024867, '{"inputId":"36c90f1885b3e82e637bd488","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 3, 'turn_started', 1798216024867, '{"turnId":"eeec1f4f6f5220c3dc9c18fd","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 4, 'model_started', 1798216025027, '{"stepId":"18b15bcb8f96843cbca7ce90","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 5, 'model_answered', 1798216025041, '{"stepId":"18b15bcb8f96843cbca7ce90","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_e969d872648de4ac30785fbb"}]}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 6, 'call_proposed', 1798216025041, '{"callId":"e969d872648de4ac30785fbb","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 7, 'action_opened', 1798216025041, '{"actionId":"e969d872648de4ac30785fbb","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 1, 'ticket_opened', 1798216025122, '{"agent":"desk","principal":{"tenant":"acme","id":"unknown","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 2, 'message_received', 1798216025122, '{"inputId":"ff9e6891cc0ef4a53ce57099","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 3, 'turn_started', 1798216025122, '{"turnId":"586b4b48c0cf7477af3c994a","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 4, 'model_started', 1798216025257, '{"stepId":"6c7f05bacba504fef1064a50","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 5, 'model_answered', 1798216025265, '{"stepId":"6c7f05bacba504fef1064a50","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"lostRefund","arguments":"{\"orderId\":\"A-1\",\"cents\":500}","id":"call_9abf51d08e9ead03256a9bb8"}]}');
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 6, 'call_proposed', 1798216025265, '{"callId":"9abf51d08e9ead03256a9bb8","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 7, 'action_opened', 1798216025265, '{"actionId":"9abf51d08e9ead03256a9bb8","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 8, 'action_judged', 1798216025294, '{"actionId":"e969d872648de4ac30785fbb","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ac113a713994218318618aa2","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 9, 'request_opened', 1798216025294, '{"requestId":"bb0c2ade9e5da3d7aaa1bb90","actionId":"e969d872648de4ac30785fbb","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526216025294,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 10, 'call_answered', 1798216025294, '{"callId":"e969d872648de4ac30785fbb","code":"awaiting_approval","version":"1"}', '{"result":{"ok":false,"code":"awaiting_approval","request":"bb0c2ade9e5da3d7aaa1bb90"}}');
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 8, 'action_judged', 1798216025449, '{"actionId":"9abf51d08e9ead03256a9bb8","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 4, 'model_started', 1798216025736, '{"stepId":"a97cccbef562dbddd8fc2671","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 5, 'model_answered', 1798216025778, '{"stepId":"a97cccbef562dbddd8fc2671","model":"scripted","version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 6, 'draft_held', 1798216025778, '{"draftId":"1fb8fc4aa11f7fa6028d0a4e","turnId":"af145822601de70d12aff32d","reason":"unsupported_claim","version":"1"}', '{"text":"You will get $999.00.","findings":["No committed action supports the amount $999.00 in \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 7, 'turn_ended', 1798216025778, '{"turnId":"af145822601de70d12aff32d","outcome":"draft","reason":"unsupported_claim","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 9, 'action_judged', 1798216025898, '{"actionId":"9abf51d08e9ead03256a9bb8","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 10, 'effect_authorized', 1798216025898, '{"effectId":"9abf51d08e9ead03256a9bb8","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","idempotencyKey":"cs_9abf51d08e9ead03256a9bb8","claim":{"resource":"2f5a79bbe1e975c04a0abdec","position":1},"usage":[],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 11, 'effect_attempted', 1798216025898, '{"effectId":"9abf51d08e9ead03256a9bb8","attempt":1,"sendBy":1798216030898,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 12, 'effect_in_doubt', 1798216025961, '{"effectId":"9abf51d08e9ead03256a9bb8","attempt":1,"code":"adapter_or_tool_error","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 13, 'effect_unknown', 1798216025961, '{"effectId":"9abf51d08e9ead03256a9bb8","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 14, 'call_answered', 1798216025961, '{"callId":"9abf51d08e9ead03256a9bb8","code":"unknown","version":"1"}', '{"result":{"ok":false,"code":"unknown"}}');
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 1, 'ticket_opened', 1798216026017, '{"agent":"desk","principal":{"tenant":"acme","id":"handover","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 2, 'message_received', 1798216026017, '{"inputId":"5cc4c804a0ed9a72daf53992","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 3, 'turn_started', 1798216026017, '{"turnId":"e196a4aa85798022aeaf8585","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 4, 'model_started', 1798216026140, '{"stepId":"497d43d4ac028c1c97162615","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 5, 'model_answered', 1798216026170, '{"stepId":"497d43d4ac028c1c97162615","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_5fe02c73e748cd608f2c1ad2"}]}');
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 6, 'call_proposed', 1798216026170, '{"callId":"5fe02c73e748cd608f2c1ad2","tool":"getOrder","digest":"dbc5c447c00dc824fe4f42a1db5691e4200d853729838ee7ff0a7502e0d6d150","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 7, 'lookup_allowed', 1798216026170, '{"callId":"5fe02c73e748cd608f2c1ad2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 8, 'lookup_started', 1798216026363, '{"callId":"5fe02c73e748cd608f2c1ad2","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 9, 'lookup_succeeded', 1798216026386, '{"callId":"5fe02c73e748cd608f2c1ad2","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 4, 'model_started', 1798216026545, '{"stepId":"4828fa3f15cf834cf2c00094","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 5, 'model_answered', 1798216026586, '{"stepId":"4828fa3f15cf834cf2c00094","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_3d35555d778486c2d886136f"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 6, 'call_proposed', 1798216026586, '{"callId":"3d35555d778486c2d886136f","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 7, 'lookup_allowed', 1798216026586, '{"callId":"3d35555d778486c2d886136f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 17, 'reply_composed', 1798216026205, '{"replyId":"e162a146e756388313bfde16","turnId":"586b4b48c0cf7477af3c994a","receipts":[{"actionId":"9abf51d08e9ead03256a9bb8","kind":"unknown"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nNot confirmed, we are checking whether it went through: Refund $5.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 18, 'turn_ended', 1798216026205, '{"turnId":"586b4b48c0cf7477af3c994a","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 1, 'ticket_opened', 1798216026376, '{"agent":"desk","principal":{"tenant":"acme","id":"long","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 2, 'message_received', 1798216026376, '{"inputId":"dda4e6c840577d3505fe81ba","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 3, 'turn_started', 1798216026376, '{"turnId":"6248164c181480f22c945145","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 10, 'model_started', 1798216026568, '{"stepId":"1ed275acec3841f74837abbc","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 11, 'model_answered', 1798216026586, '{"stepId":"1ed275acec3841f74837abbc","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"handoff","arguments":"{\"reason\":\"Asked for a person\"}","id":"call_a62a2fddc172d8ea452abf06"}]}');
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 12, 'call_proposed', 1798216026586, '{"callId":"a62a2fddc172d8ea452abf06","tool":"handoff","digest":"d5dd760661fbc687f03fed2079c17ed5984158b62ebdb2262a84839558268037","spent":false,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 13, 'call_answered', 1798216026586, '{"callId":"a62a2fddc172d8ea452abf06","code":"ok","final":true,"version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 14, 'turn_ended', 1798216026586, '{"turnId":"e196a4aa85798022aeaf8585","outcome":"handoff_requested","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 15, 'handed_over', 1798216026586, '{"outcome":"handoff_requested","version":"1"}', '{"unknowns":[],"note":"Asked for a person"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 8, 'lookup_started', 1798216026724, '{"callId":"3d35555d778486c2d886136f","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 9, 'lookup_succeeded', 1798216026741, '{"callId":"3d35555d778486c2d886136f","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 10, 'model_started', 1798216026832, '{"stepId":"69682127e39a8e5686677b25","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 11, 'model_answered', 1798216026851, '{"stepId":"69682127e39a8e5686677b25","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_1f23ad46a3a4e06d3b73025f"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 12, 'call_proposed', 1798216026851, '{"callId":"1f23ad46a3a4e06d3b73025f","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 13, 'lookup_allowed', 1798216026851, '{"callId":"1f23ad46a3a4e06d3b73025f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 14, 'lookup_started', 1798216026945, '{"callId":"1f23ad46a3a4e06d3b73025f","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 15, 'lookup_succeeded', 1798216026961, '{"callId":"1f23ad46a3a4e06d3b73025f","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 16, 'model_started', 1798216027013, '{"stepId":"6905975a4f801e6debe92a97","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 17, 'model_answered', 1798216027022, '{"stepId":"6905975a4f801e6debe92a97","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_340d0be69dff84344c3545e7"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 18, 'call_proposed', 1798216027022, '{"callId":"340d0be69dff84344c3545e7","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 19, 'lookup_allowed', 1798216027022, '{"callId":"340d0be69dff84344c3545e7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 20, 'lookup_started', 1798216027057, '{"callId":"340d0be69dff84344c3545e7","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 21, 'lookup_succeeded', 1798216027079, '{"callId":"340d0be69dff84344c3545e7","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 22, 'model_started', 1798216027134, '{"stepId":"ef3716d565901c6fc92ffb9b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 23, 'model_answered', 1798216027151, '{"stepId":"ef3716d565901c6fc92ffb9b","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_e67c8c211d1f93b1d9ef6398"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 24, 'call_proposed', 1798216027151, '{"callId":"e67c8c211d1f93b1d9ef6398","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 25, 'lookup_allowed', 1798216027151, '{"callId":"e67c8c211d1f93b1d9ef6398","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 26, 'lookup_started', 1798216027215, '{"callId":"e67c8c211d1f93b1d9ef6398","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 27, 'lookup_succeeded', 1798216027224, '{"callId":"e67c8c211d1f93b1d9ef6398","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 28, 'model_started', 1798216027286, '{"stepId":"9059b12884ec98e60e4712c4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 29, 'model_answered', 1798216027291, '{"stepId":"9059b12884ec98e60e4712c4","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_e26526913318b04bb31809c2"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 30, 'call_proposed', 1798216027291, '{"callId":"e26526913318b04bb31809c2","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 31, 'lookup_allowed', 1798216027291, '{"callId":"e26526913318b04bb31809c2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 32, 'lookup_started', 1798216027335, '{"callId":"e26526913318b04bb31809c2","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 34, 'model_started', 1798216027408, '{"stepId":"088b0a088d53383421527bca","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 35, 'model_answered', 1798216027422, '{"stepId":"088b0a088d53383421527bca","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_73da0e404884912d7dcf7610"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 36, 'call_proposed', 1798216027422, '{"callId":"73da0e404884912d7dcf7610","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 37, 'lookup_allowed', 1798216027422, '{"callId":"73da0e404884912d7dcf7610","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 38, 'lookup_started', 1798216027516, '{"callId":"73da0e404884912d7dcf7610","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 39, 'lookup_succeeded', 1798216027530, '{"callId":"73da0e404884912d7dcf7610","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 40, 'model_started', 1798216027636, '{"stepId":"34755cee53db173e5b688299","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 41, 'model_answered', 1798216027644, '{"stepId":"34755cee53db173e5b688299","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_d9528b1d9957e6eaf4eb4f54"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 42, 'call_proposed', 1798216027644, '{"callId":"d9528b1d9957e6eaf4eb4f54","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 43, 'lookup_allowed', 1798216027644, '{"callId":"d9528b1d9957e6eaf4eb4f54","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 44, 'lookup_started', 1798216027728, '{"callId":"d9528b1d9957e6eaf4eb4f54","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 45, 'lookup_succeeded', 1798216027734, '{"callId":"d9528b1d9957e6eaf4eb4f54","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 46, 'model_started', 1798216027849, '{"stepId":"81bce0f9ad8879810fb00fb0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 47, 'model_answered', 1798216027859, '{"stepId":"81bce0f9ad8879810fb00fb0","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_cbc19fe60a81dcc143058b7a"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 48, 'call_proposed', 1798216027859, '{"callId":"cbc19fe60a81dcc143058b7a","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 49, 'lookup_allowed', 1798216027859, '{"callId":"cbc19fe60a81dcc143058b7a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 50, 'lookup_started', 1798216028282, '{"callId":"cbc19fe60a81dcc143058b7a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 51, 'lookup_succeeded', 1798216028287, '{"callId":"cbc19fe60a81dcc143058b7a","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 52, 'model_started', 1798216028363, '{"stepId":"f693a438b9c0a2302dbbd24b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 53, 'model_answered', 1798216028386, '{"stepId":"f693a438b9c0a2302dbbd24b","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_33dab7e84c7f67c21907d7a4"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 54, 'call_proposed', 1798216028386, '{"callId":"33dab7e84c7f67c21907d7a4","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 55, 'lookup_allowed', 1798216028386, '{"callId":"33dab7e84c7f67c21907d7a4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 56, 'lookup_started', 1798216028483, '{"callId":"33dab7e84c7f67c21907d7a4","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 57, 'lookup_succeeded', 1798216028487, '{"callId":"33dab7e84c7f67c21907d7a4","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 58, 'model_started', 1798216028572, '{"stepId":"71cd85d62b5143e851019e34","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 59, 'model_answered', 1798216028580, '{"stepId":"71cd85d62b5143e851019e34","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_bb652431993deea9bffd5af0"}]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 60, 'call_proposed', 1798216028580, '{"callId":"bb652431993deea9bffd5af0","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 61, 'lookup_allowed', 1798216028580, '{"callId":"bb652431993deea9bffd5af0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 62, 'lookup_started', 1798216028619, '{"callId":"bb652431993deea9bffd5af0","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 63, 'lookup_succeeded', 1798216028629, '{"callId":"bb652431993deea9bffd5af0","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 64, 'model_started', 1798216028685, '{"stepId":"dd5dfd607268d0925990ced4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 65, 'model_answered', 1798216028694, '{"stepId":"dd5dfd607268d0925990ced4","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 66, 'reply_composed', 1798216028694, '{"replyId":"1f6dd8ba80ecc5bf914f9656","turnId":"6248164c181480f22c945145","receipts":[],"via":"journal","version":"1"}', '{"text":"Anything else?"}');
INSERT INTO cs_events VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 67, 'turn_ended', 1798216028694, '{"turnId":"6248164c181480f22c945145","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 16, 'reply_composed', 1798216028946, '{"replyId":"dd3c141eba2fb8a83258fedc","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"receipts":[],"via":"journal","version":"1"}', '{"text":"A person here."}');
INSERT INTO cs_events VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 17, 'input_answered', 1798216028946, '{"inputId":"dda1fd3e9c4fd16d7aca44c7","kind":"reply","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiYTQ5MTIzN2I5OGNiYTIzYTEyN2YzZDI4In0.eyJ2ZXJiIjoicmVwbHkiLCJpZCI6ImRkYTFmZDNlOWM0ZmQxNmQ3YWNhNDRjNyIsInRpY2tldCI6ImFjbWUvVC04ZThhMDkyOC1hYjQ3LTRjOWUtYWE2My0wNzFjMGI3OGNlYjciLCJkZXRhaWxIYXNoIjoiOWUwZWRhMzI4ZTg5YjhmYWI1M2YzMTM1YTEyZTExMDk4NTA4NGIxMjQxNjgwZTI5NzZiMTQxMzg4ZWIxZjVmNCIsImFwcHJvdmVyIjp7ImtpbmQiOiJzdGFmZiIsInRlbmFudCI6ImFjbWUiLCJpZCI6InN1cHBvcnQtMSIsInJvbGVzIjpbInN1cHBvcnQiXX19.lITyX-n_ij8qGSn-b-mWgyA-3i3IgSefXE2y-7OLF7Do-Kn_kQfWj1PyX8zcyzgJomuzdKfZF-BfTMNGP2qaCA","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_migrations VALUES ('journal');
INSERT INTO cs_migrations VALUES ('server');
INSERT INTO cs_pauses VALUES ('brisk', '', 'lostRefund', '{"by":"ops"}', 1798216029007);
INSERT INTO cs_requests VALUES ('6e027279eda9d81b168ae395', 'acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 'acme', 'paid', 'refund', 'replaced', '0b042fbb93215d76c1f8ee15', 1798216023375, 3526216023375, 1798216023676);
INSERT INTO cs_requests VALUES ('3b22e1baa81bfceff6a98390', 'acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 'acme', 'paid', 'refund', 'used', '', 1798216023676, 3526216023375, 1798216023676);
INSERT INTO cs_requests VALUES ('871b4d1d5d5ff0bf0989489d', 'acme/T-52996d67-0299-4468-9cc3-504c447e0481', 'acme', 'holding', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798216024525, 3526216024525, NULL);
INSERT INTO cs_requests VALUES ('bb0c2ade9e5da3d7aaa1bb90', 'acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 'acme', 'waiting', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798216025294, 3526216025294, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 'acme', 'T-5c7610cf-545d-4ab5-a02a-374d036a8eca', 'desk', 'cancelled', 'closed', 'cancelled', NULL, 0, 0, 0, 1798216021063, 1798216021388);
INSERT INTO cs_tickets VALUES ('acme/T-55731e6f-5610-4c1c-873f-bab5d31599e1', 'acme', 'T-55731e6f-5610-4c1c-873f-bab5d31599e1', 'desk', 'paid', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798216021866, 1798216024144);
INSERT INTO cs_tickets VALUES ('acme/T-52996d67-0299-4468-9cc3-504c447e0481', 'acme', 'T-52996d67-0299-4468-9cc3-504c447e0481', 'desk', 'holding', 'waiting_for_approver', NULL, NULL, 0, 0, 0, 1798216024134, 1798216024525);
INSERT INTO cs_tickets VALUES ('acme/T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 'acme', 'T-7be61a1a-b467-47d7-b933-b15c4ffd1706', 'brisk', 'waiting', 'waiting_for_approver', 'replied', NULL, 0, 0, 0, 1798216024867, 1798216025738);
INSERT INTO cs_tickets VALUES ('acme/T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 'acme', 'T-a6ee44cd-836b-4bc2-8b26-30f3c576dcda', 'desk', 'draft', 'waiting_for_approver', 'draft', 'unsupported_claim', 0, 0, 0, 1798216025546, 1798216025778);
INSERT INTO cs_tickets VALUES ('acme/T-2c92c996-6134-4d7f-8c87-671ac1863f17', 'acme', 'T-2c92c996-6134-4d7f-8c87-671ac1863f17', 'desk', 'unknown', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798216025122, 1798216026205);
INSERT INTO cs_tickets VALUES ('acme/T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 'acme', 'T-b8f1ea5f-2795-4d91-9ae0-6934f719aa49', 'desk', 'long', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798216026376, 1798216028694);
INSERT INTO cs_tickets VALUES ('acme/T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 'acme', 'T-8e8a0928-ab47-4c9e-aa63-071c0b78ceb7', 'desk', 'handover', 'with_people', 'handoff_requested', NULL, 0, 0, 0, 1798216026017, 1798216028946);
INSERT INTO cs_usage VALUES ('353113649943deba04a64e72', 1, 'd85d22a113e2f104fc4acd2e', 1, 0, 1798216023846);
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
ALTER TABLE ONLY cs_pauses
    ADD CONSTRAINT cs_pauses_pkey PRIMARY KEY (agent, tenant, tool);
ALTER TABLE ONLY cs_requests
    ADD CONSTRAINT cs_requests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY cs_tickets
    ADD CONSTRAINT cs_tickets_pkey PRIMARY KEY (ticket);
ALTER TABLE ONLY cs_usage
    ADD CONSTRAINT cs_usage_pkey PRIMARY KEY (counter, "position");
CREATE INDEX cs_drafts_open ON cs_drafts USING btree (created_at, id) WHERE (status = 'open'::text);
CREATE INDEX cs_effects_by_customer ON cs_effects USING btree (customer, created_at);
CREATE INDEX cs_effects_for_people ON cs_effects USING btree (created_at, id) WHERE (attention = 1);
CREATE INDEX cs_effects_newest ON cs_effects USING btree (created_at, id);
CREATE INDEX cs_events_figures ON cs_events USING btree (type, at) WHERE ((type = 'turn_ended'::text) OR (type = 'model_answered'::text) OR (type = 'model_failed'::text) OR (type = 'call_denied'::text) OR (type = 'action_stopped'::text));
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
