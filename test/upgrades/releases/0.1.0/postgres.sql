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
INSERT INTO cs_drafts VALUES ('d6e13b6a6267de09815df9c9', 'acme/T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 'acme', 'open', 1798216886084);
INSERT INTO cs_effects VALUES ('322d43b49d398bd735a6564f', 'acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 'acme', 'paid', 'refund', 'be0af21627286cbf58dfd18d', 1, 'committed', 0, 1798216885453, 1798216885468);
INSERT INTO cs_effects VALUES ('49a3e0193ab5c400e8e5bd43', 'acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 'acme', 'unknown', 'lostRefund', '2f5a79bbe1e975c04a0abdec', 1, 'unknown', 1, 1798216886092, 1798216886109);
INSERT INTO cs_events VALUES ('acme/T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 1, 'ticket_opened', 1798216883877, '{"agent":"desk","principal":{"tenant":"acme","id":"cancelled","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 2, 'message_received', 1798216883877, '{"inputId":"b5b58bcc7e4fedd217ce324a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 3, 'turn_started', 1798216883877, '{"turnId":"0bdd10317d8bb2710c8417b4","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 4, 'model_started', 1798216883966, '{"stepId":"2a25f2659eeaf2b3ef8a4a39","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 5, 'turn_ended', 1798216884035, '{"turnId":"0bdd10317d8bb2710c8417b4","outcome":"cancelled","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 6, 'handed_over', 1798216884035, '{"outcome":"cancelled","version":"1"}', '{"unknowns":[]}');
INSERT INTO cs_events VALUES ('acme/T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 7, 'ticket_closed', 1798216884035, '{"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 8, 'input_answered', 1798216884035, '{"inputId":"b7093972-49d8-4783-b521-5082cf865f97","kind":"cancel","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 1, 'ticket_opened', 1798216884132, '{"agent":"desk","principal":{"tenant":"acme","id":"paid","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 2, 'message_received', 1798216884132, '{"inputId":"d291a8e08b4057bef5a928ea","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 3, 'turn_started', 1798216884132, '{"turnId":"d44f46ebe56f63a1a6b7923e","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 4, 'model_started', 1798216884166, '{"stepId":"44fbcf8974bd096bb75d1a71","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 5, 'model_failed', 1798216884168, '{"stepId":"44fbcf8974bd096bb75d1a71","fault":"unavailable","retryAt":1798216884418,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 6, 'model_started', 1798216885228, '{"stepId":"8252a3b60b2628ebb474547d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 7, 'model_answered', 1798216885230, '{"stepId":"8252a3b60b2628ebb474547d","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_d58b32b2c511ec62eb16b2a4"},{"name":"getOrder","arguments":"{\"orderId\":\"A-2\"}","id":"call_ab1ae138be8f2fdc9ef14c4f"}]}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 8, 'call_proposed', 1798216885230, '{"callId":"d58b32b2c511ec62eb16b2a4","tool":"getOrder","digest":"44846bf562e7b7b5a49b195b4cab722646e8d010096784c9bfc17b3fac8d7e00","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 9, 'lookup_allowed', 1798216885230, '{"callId":"d58b32b2c511ec62eb16b2a4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 10, 'call_proposed', 1798216885230, '{"callId":"ab1ae138be8f2fdc9ef14c4f","tool":"getOrder","digest":"d78ca1b55c875d75d59d7ad4ff82eb500ebe1b23ec215cce123a162be0a20df5","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-2"}}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 11, 'lookup_allowed', 1798216885230, '{"callId":"ab1ae138be8f2fdc9ef14c4f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 12, 'lookup_started', 1798216885269, '{"callId":"d58b32b2c511ec62eb16b2a4","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 13, 'lookup_started', 1798216885272, '{"callId":"ab1ae138be8f2fdc9ef14c4f","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 14, 'lookup_succeeded', 1798216885274, '{"callId":"d58b32b2c511ec62eb16b2a4","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 15, 'lookup_succeeded', 1798216885275, '{"callId":"ab1ae138be8f2fdc9ef14c4f","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 16, 'model_started', 1798216885312, '{"stepId":"e3731142c9da74204948bff5","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 17, 'model_answered', 1798216885314, '{"stepId":"e3731142c9da74204948bff5","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":7000}","id":"call_a17d370964ea0e23b5acde40"}]}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 18, 'call_proposed', 1798216885314, '{"callId":"a17d370964ea0e23b5acde40","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 19, 'action_opened', 1798216885314, '{"actionId":"a17d370964ea0e23b5acde40","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 20, 'action_judged', 1798216885336, '{"actionId":"a17d370964ea0e23b5acde40","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $70.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 21, 'request_opened', 1798216885336, '{"requestId":"f0427b97a4242efeb839ff31","actionId":"a17d370964ea0e23b5acde40","summaryHash":"81e89691b39c6f06dc3cfad1a7410061dc28a001f11e3041913f986d2f11406a","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526216885336,"version":"1"}', '{"summary":"Refund $70.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 22, 'action_stopped', 1798216885404, '{"actionId":"a17d370964ea0e23b5acde40","status":"replaced","code":"replaced","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 23, 'action_opened', 1798216885404, '{"actionId":"322d43b49d398bd735a6564f","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","replaces":"a17d370964ea0e23b5acde40","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 24, 'action_judged', 1798216885404, '{"actionId":"322d43b49d398bd735a6564f","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 25, 'request_opened', 1798216885404, '{"requestId":"23acf69dba5b787bdead76d9","actionId":"322d43b49d398bd735a6564f","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526216885336,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 26, 'request_signed', 1798216885404, '{"requestId":"23acf69dba5b787bdead76d9","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiMmQ2MDBmOWQwZGVhNmQzMjI4NzVjYmNmIn0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiJmMDQyN2I5N2E0MjQyZWZlYjgzOWZmMzEiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjE2ODg1MzM2LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiI0MTRkMDgwNjgwYTM2YmZmYTAzMGRmZWYiLCJ0aWNrZXQiOiJhY21lL1QtOWRjYWM4OWEtNTNlNC00ODQ3LTk0MzctZmUyYjU0MzQxYmNiIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.aUsKj-zKA2isqjMyK-7M8rVcme2KY-Y2nC5pdeUcNJCKeDJVF0xlnFvjOcsEFptC3B8eN3h8z-bNUa0mhSbrAA","version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 27, 'request_granted', 1798216885404, '{"requestId":"23acf69dba5b787bdead76d9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 28, 'input_answered', 1798216885404, '{"inputId":"414d080680a36bffa030dfef","kind":"edit","subject":"f0427b97a4242efeb839ff31","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiMmQ2MDBmOWQwZGVhNmQzMjI4NzVjYmNmIn0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiJmMDQyN2I5N2E0MjQyZWZlYjgzOWZmMzEiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjE2ODg1MzM2LCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiI0MTRkMDgwNjgwYTM2YmZmYTAzMGRmZWYiLCJ0aWNrZXQiOiJhY21lL1QtOWRjYWM4OWEtNTNlNC00ODQ3LTk0MzctZmUyYjU0MzQxYmNiIiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.aUsKj-zKA2isqjMyK-7M8rVcme2KY-Y2nC5pdeUcNJCKeDJVF0xlnFvjOcsEFptC3B8eN3h8z-bNUa0mhSbrAA","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 4, 'model_started', 1798216885531, '{"stepId":"957fedaa68329d4671727436","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 5, 'model_answered', 1798216885536, '{"stepId":"957fedaa68329d4671727436","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_9b0d2b87ce35e7e1f1f79070"}]}');
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 6, 'call_proposed', 1798216885536, '{"callId":"9b0d2b87ce35e7e1f1f79070","tool":"getOrder","digest":"b1b4a7bb68015f232226d29e1f50608f63bba9b436e8d8526e25a44bcc5d758b","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 7, 'lookup_allowed', 1798216885536, '{"callId":"9b0d2b87ce35e7e1f1f79070","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 8, 'lookup_started', 1798216885582, '{"callId":"9b0d2b87ce35e7e1f1f79070","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 9, 'lookup_succeeded', 1798216885588, '{"callId":"9b0d2b87ce35e7e1f1f79070","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 10, 'model_started', 1798216885622, '{"stepId":"1176113c0d8b5028a5dfd4b0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 11, 'model_answered', 1798216885626, '{"stepId":"1176113c0d8b5028a5dfd4b0","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_43011eeb224a1e563bd693ca"}]}');
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 12, 'call_proposed', 1798216885626, '{"callId":"43011eeb224a1e563bd693ca","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 13, 'action_opened', 1798216885626, '{"actionId":"43011eeb224a1e563bd693ca","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 4, 'model_started', 1798216885831, '{"stepId":"77e0f258cd52d0660222a49d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 5, 'model_answered', 1798216885835, '{"stepId":"77e0f258cd52d0660222a49d","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"lostRefund","arguments":"{\"orderId\":\"A-1\",\"cents\":500}","id":"call_49a3e0193ab5c400e8e5bd43"}]}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 6, 'call_proposed', 1798216885835, '{"callId":"49a3e0193ab5c400e8e5bd43","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 7, 'action_opened', 1798216885835, '{"actionId":"49a3e0193ab5c400e8e5bd43","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 11, 'model_started', 1798216885959, '{"stepId":"be0882634450430462bb4938","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 12, 'model_answered', 1798216885981, '{"stepId":"be0882634450430462bb4938","model":"scripted","version":"1"}', '{"text":"I have asked.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 13, 'reply_composed', 1798216885981, '{"replyId":"9f827336558f2a088dd9c3ca","turnId":"4c747558e50e640ba21a5ae5","receipts":[{"actionId":"54cf07aafc42be03c9e48da2","kind":"waiting"}],"via":"journal","version":"1"}', '{"text":"I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 14, 'turn_ended', 1798216885981, '{"turnId":"4c747558e50e640ba21a5ae5","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 4, 'model_started', 1798216886073, '{"stepId":"8d0667998aff923834045d46","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 5, 'model_answered', 1798216886084, '{"stepId":"8d0667998aff923834045d46","model":"scripted","version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 6, 'draft_held', 1798216886084, '{"draftId":"d6e13b6a6267de09815df9c9","turnId":"1870853a9fb808f4b33f1f35","reason":"unsupported_claim","version":"1"}', '{"text":"You will get $999.00.","findings":["No committed action supports the amount $999.00 in \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 7, 'turn_ended', 1798216886084, '{"turnId":"1870853a9fb808f4b33f1f35","outcome":"draft","reason":"unsupported_claim","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 4, 'model_started', 1798216886208, '{"stepId":"df6af5a5ad070b802b370f03","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 29, 'action_judged', 1798216885453, '{"actionId":"322d43b49d398bd735a6564f","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy","after_refusal"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 30, 'effect_authorized', 1798216885453, '{"effectId":"322d43b49d398bd735a6564f","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","idempotencyKey":"cs_322d43b49d398bd735a6564f","requestId":"23acf69dba5b787bdead76d9","claim":{"resource":"be0af21627286cbf58dfd18d","position":1},"usage":[{"counter":"353113649943deba04a64e72","position":1,"amount":1}],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 31, 'effect_attempted', 1798216885453, '{"effectId":"322d43b49d398bd735a6564f","attempt":1,"sendBy":1798216890453,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 32, 'effect_settled', 1798216885468, '{"effectId":"322d43b49d398bd735a6564f","status":"committed","source":"run","version":"1"}', '{"output":{"refundId":"re_cs_322d43b49d398bd735a6564f"}}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 33, 'call_answered', 1798216885468, '{"callId":"a17d370964ea0e23b5acde40","code":"ok","version":"1"}', '{"result":{"ok":true,"data":{"refundId":"re_cs_322d43b49d398bd735a6564f"},"edited":{"orderId":"A-1","cents":6000}}}');
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 1, 'ticket_opened', 1798216885516, '{"agent":"desk","principal":{"tenant":"acme","id":"holding","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 2, 'message_received', 1798216885516, '{"inputId":"4153093e4160d5c1f4e7740a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 3, 'turn_started', 1798216885516, '{"turnId":"c5689ad68d2df1c66fffd230","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 34, 'model_started', 1798216885528, '{"stepId":"c187b4459c73e13020b03662","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 35, 'model_answered', 1798216885534, '{"stepId":"c187b4459c73e13020b03662","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 36, 'reply_composed', 1798216885534, '{"replyId":"c2099ae3271ec4e1d5b1a200","turnId":"d44f46ebe56f63a1a6b7923e","receipts":[{"actionId":"322d43b49d398bd735a6564f","kind":"done"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nDone: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 37, 'turn_ended', 1798216885534, '{"turnId":"d44f46ebe56f63a1a6b7923e","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 14, 'action_judged', 1798216885642, '{"actionId":"43011eeb224a1e563bd693ca","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ca7608b56312f26a5353c3de","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 15, 'request_opened', 1798216885642, '{"requestId":"cacc3966d4766414d18c2373","actionId":"43011eeb224a1e563bd693ca","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526216885642,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 1, 'ticket_opened', 1798216885733, '{"agent":"brisk","principal":{"tenant":"acme","id":"waiting","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 2, 'message_received', 1798216885733, '{"inputId":"36c90f1885b3e82e637bd488","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 3, 'turn_started', 1798216885733, '{"turnId":"4c747558e50e640ba21a5ae5","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 4, 'model_started', 1798216885756, '{"stepId":"4414374e957dbdfa5362fb1e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 5, 'model_answered', 1798216885758, '{"stepId":"4414374e957dbdfa5362fb1e","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_54cf07aafc42be03c9e48da2"}]}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 6, 'call_proposed', 1798216885758, '{"callId":"54cf07aafc42be03c9e48da2","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 7, 'action_opened', 1798216885758, '{"actionId":"54cf07aafc42be03c9e48da2","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 1, 'ticket_opened', 1798216885816, '{"agent":"desk","principal":{"tenant":"acme","id":"unknown","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 2, 'message_received', 1798216885816, '{"inputId":"ff9e6891cc0ef4a53ce57099","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 3, 'turn_started', 1798216885816, '{"turnId":"22a4bc4773921bd8b62b93c9","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 8, 'action_judged', 1798216885815, '{"actionId":"54cf07aafc42be03c9e48da2","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ac113a713994218318618aa2","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 9, 'request_opened', 1798216885815, '{"requestId":"01dc0f56d863b06b54f845f5","actionId":"54cf07aafc42be03c9e48da2","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526216885815,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 10, 'call_answered', 1798216885815, '{"callId":"54cf07aafc42be03c9e48da2","code":"awaiting_approval","version":"1"}', '{"result":{"ok":false,"code":"awaiting_approval","request":"01dc0f56d863b06b54f845f5"}}');
INSERT INTO cs_events VALUES ('acme/T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 1, 'ticket_opened', 1798216885978, '{"agent":"desk","principal":{"tenant":"acme","id":"draft","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 2, 'message_received', 1798216885978, '{"inputId":"09b46a31d026ea7803eaf874","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 3, 'turn_started', 1798216885978, '{"turnId":"1870853a9fb808f4b33f1f35","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 8, 'action_judged', 1798216885974, '{"actionId":"49a3e0193ab5c400e8e5bd43","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 9, 'action_judged', 1798216886092, '{"actionId":"49a3e0193ab5c400e8e5bd43","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 10, 'effect_authorized', 1798216886092, '{"effectId":"49a3e0193ab5c400e8e5bd43","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","idempotencyKey":"cs_49a3e0193ab5c400e8e5bd43","claim":{"resource":"2f5a79bbe1e975c04a0abdec","position":1},"usage":[],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 11, 'effect_attempted', 1798216886092, '{"effectId":"49a3e0193ab5c400e8e5bd43","attempt":1,"sendBy":1798216891092,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 12, 'effect_in_doubt', 1798216886109, '{"effectId":"49a3e0193ab5c400e8e5bd43","attempt":1,"code":"adapter_or_tool_error","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 13, 'effect_unknown', 1798216886109, '{"effectId":"49a3e0193ab5c400e8e5bd43","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 14, 'call_answered', 1798216886109, '{"callId":"49a3e0193ab5c400e8e5bd43","code":"unknown","version":"1"}', '{"result":{"ok":false,"code":"unknown"}}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 1, 'ticket_opened', 1798216886154, '{"agent":"desk","principal":{"tenant":"acme","id":"handover","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 2, 'message_received', 1798216886154, '{"inputId":"5cc4c804a0ed9a72daf53992","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 3, 'turn_started', 1798216886154, '{"turnId":"0fb7c9355c8ac5cd74cb267d","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 15, 'model_started', 1798216886191, '{"stepId":"055856396ce462d69a84fd18","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 16, 'model_answered', 1798216886201, '{"stepId":"055856396ce462d69a84fd18","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 17, 'reply_composed', 1798216886201, '{"replyId":"9fbd52add8bad96473c468e0","turnId":"22a4bc4773921bd8b62b93c9","receipts":[{"actionId":"49a3e0193ab5c400e8e5bd43","kind":"unknown"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nNot confirmed, we are checking whether it went through: Refund $5.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 18, 'turn_ended', 1798216886201, '{"turnId":"22a4bc4773921bd8b62b93c9","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 1, 'ticket_opened', 1798216886330, '{"agent":"desk","principal":{"tenant":"acme","id":"long","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 2, 'message_received', 1798216886330, '{"inputId":"dda4e6c840577d3505fe81ba","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 3, 'turn_started', 1798216886330, '{"turnId":"a5c9af108813a2fbd92d283c","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 4, 'model_started', 1798216886381, '{"stepId":"2da46e813067950d0b439614","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 5, 'model_answered', 1798216886386, '{"stepId":"2da46e813067950d0b439614","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_8237fc9ace02b44aee27e646"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 6, 'call_proposed', 1798216886386, '{"callId":"8237fc9ace02b44aee27e646","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 7, 'lookup_allowed', 1798216886386, '{"callId":"8237fc9ace02b44aee27e646","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 5, 'model_answered', 1798216886210, '{"stepId":"df6af5a5ad070b802b370f03","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_8aa2d192b33c6e45e416f604"}]}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 6, 'call_proposed', 1798216886210, '{"callId":"8aa2d192b33c6e45e416f604","tool":"getOrder","digest":"dbc5c447c00dc824fe4f42a1db5691e4200d853729838ee7ff0a7502e0d6d150","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 7, 'lookup_allowed', 1798216886210, '{"callId":"8aa2d192b33c6e45e416f604","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 8, 'lookup_started', 1798216886320, '{"callId":"8aa2d192b33c6e45e416f604","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 9, 'lookup_succeeded', 1798216886329, '{"callId":"8aa2d192b33c6e45e416f604","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 10, 'model_started', 1798216886385, '{"stepId":"24761a95db7890f29a45990a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 11, 'model_answered', 1798216886400, '{"stepId":"24761a95db7890f29a45990a","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"handoff","arguments":"{\"reason\":\"Asked for a person\"}","id":"call_6c8f8f87c6939b34ee00f1f2"}]}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 12, 'call_proposed', 1798216886400, '{"callId":"6c8f8f87c6939b34ee00f1f2","tool":"handoff","digest":"d5dd760661fbc687f03fed2079c17ed5984158b62ebdb2262a84839558268037","spent":false,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 13, 'call_answered', 1798216886400, '{"callId":"6c8f8f87c6939b34ee00f1f2","code":"ok","final":true,"version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 14, 'turn_ended', 1798216886400, '{"turnId":"0fb7c9355c8ac5cd74cb267d","outcome":"handoff_requested","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 15, 'handed_over', 1798216886400, '{"outcome":"handoff_requested","version":"1"}', '{"unknowns":[],"note":"Asked for a person"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 8, 'lookup_started', 1798216886445, '{"callId":"8237fc9ace02b44aee27e646","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 9, 'lookup_succeeded', 1798216886450, '{"callId":"8237fc9ace02b44aee27e646","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 10, 'model_started', 1798216886457, '{"stepId":"e43ea614d1ccf50966660469","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 11, 'model_answered', 1798216886459, '{"stepId":"e43ea614d1ccf50966660469","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_098050e52293f8743ed10730"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 12, 'call_proposed', 1798216886459, '{"callId":"098050e52293f8743ed10730","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 13, 'lookup_allowed', 1798216886459, '{"callId":"098050e52293f8743ed10730","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 14, 'lookup_started', 1798216886463, '{"callId":"098050e52293f8743ed10730","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 15, 'lookup_succeeded', 1798216886464, '{"callId":"098050e52293f8743ed10730","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 16, 'model_started', 1798216886484, '{"stepId":"bdd4d54f6f5d779f69b7b0be","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 17, 'model_answered', 1798216886485, '{"stepId":"bdd4d54f6f5d779f69b7b0be","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_8a2e86e811500b80e2ed022e"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 18, 'call_proposed', 1798216886485, '{"callId":"8a2e86e811500b80e2ed022e","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 19, 'lookup_allowed', 1798216886485, '{"callId":"8a2e86e811500b80e2ed022e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 20, 'lookup_started', 1798216886492, '{"callId":"8a2e86e811500b80e2ed022e","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 21, 'lookup_succeeded', 1798216886493, '{"callId":"8a2e86e811500b80e2ed022e","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 22, 'model_started', 1798216886497, '{"stepId":"fa0b1864668c00170e982c75","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 23, 'model_answered', 1798216886498, '{"stepId":"fa0b1864668c00170e982c75","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b411b58ec361e151beffb888"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 24, 'call_proposed', 1798216886498, '{"callId":"b411b58ec361e151beffb888","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 25, 'lookup_allowed', 1798216886498, '{"callId":"b411b58ec361e151beffb888","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 26, 'lookup_started', 1798216886516, '{"callId":"b411b58ec361e151beffb888","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 27, 'lookup_succeeded', 1798216886518, '{"callId":"b411b58ec361e151beffb888","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 28, 'model_started', 1798216886525, '{"stepId":"60d9919b147196aa26893ed5","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 29, 'model_answered', 1798216886527, '{"stepId":"60d9919b147196aa26893ed5","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_87684cfb843d6b49e16b9459"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 30, 'call_proposed', 1798216886527, '{"callId":"87684cfb843d6b49e16b9459","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 31, 'lookup_allowed', 1798216886527, '{"callId":"87684cfb843d6b49e16b9459","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 32, 'lookup_started', 1798216886540, '{"callId":"87684cfb843d6b49e16b9459","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 33, 'lookup_succeeded', 1798216886541, '{"callId":"87684cfb843d6b49e16b9459","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 34, 'model_started', 1798216886546, '{"stepId":"dd5274085028bb28836b74ec","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 35, 'model_answered', 1798216886547, '{"stepId":"dd5274085028bb28836b74ec","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_a01a0d6a1e37011dc3428a58"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 36, 'call_proposed', 1798216886547, '{"callId":"a01a0d6a1e37011dc3428a58","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 37, 'lookup_allowed', 1798216886547, '{"callId":"a01a0d6a1e37011dc3428a58","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 38, 'lookup_started', 1798216886551, '{"callId":"a01a0d6a1e37011dc3428a58","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 39, 'lookup_succeeded', 1798216886552, '{"callId":"a01a0d6a1e37011dc3428a58","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 40, 'model_started', 1798216886557, '{"stepId":"0e055c791efa95edc551921e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 41, 'model_answered', 1798216886558, '{"stepId":"0e055c791efa95edc551921e","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_45b5fff3ed98ce878418c27e"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 42, 'call_proposed', 1798216886558, '{"callId":"45b5fff3ed98ce878418c27e","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 43, 'lookup_allowed', 1798216886558, '{"callId":"45b5fff3ed98ce878418c27e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 44, 'lookup_started', 1798216886563, '{"callId":"45b5fff3ed98ce878418c27e","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 45, 'lookup_succeeded', 1798216886564, '{"callId":"45b5fff3ed98ce878418c27e","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 46, 'model_started', 1798216886569, '{"stepId":"144e1f60fd17940e801d2e71","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 47, 'model_answered', 1798216886572, '{"stepId":"144e1f60fd17940e801d2e71","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_21d533d8f943fbf53dcd74ca"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 48, 'call_proposed', 1798216886572, '{"callId":"21d533d8f943fbf53dcd74ca","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 49, 'lookup_allowed', 1798216886572, '{"callId":"21d533d8f943fbf53dcd74ca","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 50, 'lookup_started', 1798216887530, '{"callId":"21d533d8f943fbf53dcd74ca","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 51, 'lookup_succeeded', 1798216887531, '{"callId":"21d533d8f943fbf53dcd74ca","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 52, 'model_started', 1798216887539, '{"stepId":"2cd89a1c5add8ad6c27e9090","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 53, 'model_answered', 1798216887544, '{"stepId":"2cd89a1c5add8ad6c27e9090","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_f3e434712be98d311e23de2e"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 54, 'call_proposed', 1798216887544, '{"callId":"f3e434712be98d311e23de2e","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 55, 'lookup_allowed', 1798216887544, '{"callId":"f3e434712be98d311e23de2e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 56, 'lookup_started', 1798216887559, '{"callId":"f3e434712be98d311e23de2e","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 57, 'lookup_succeeded', 1798216887561, '{"callId":"f3e434712be98d311e23de2e","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 58, 'model_started', 1798216887568, '{"stepId":"a28f49f99c88d9c94407d250","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 59, 'model_answered', 1798216887571, '{"stepId":"a28f49f99c88d9c94407d250","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_14768c7ce4bd6d0b840ef2f0"}]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 60, 'call_proposed', 1798216887571, '{"callId":"14768c7ce4bd6d0b840ef2f0","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 61, 'lookup_allowed', 1798216887571, '{"callId":"14768c7ce4bd6d0b840ef2f0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 62, 'lookup_started', 1798216887577, '{"callId":"14768c7ce4bd6d0b840ef2f0","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 63, 'lookup_succeeded', 1798216887578, '{"callId":"14768c7ce4bd6d0b840ef2f0","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 64, 'model_started', 1798216887583, '{"stepId":"8ee49a06db5a6d0223610cda","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 65, 'model_answered', 1798216887585, '{"stepId":"8ee49a06db5a6d0223610cda","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 66, 'reply_composed', 1798216887585, '{"replyId":"5e1f53dbd42437a30745e169","turnId":"a5c9af108813a2fbd92d283c","receipts":[],"via":"journal","version":"1"}', '{"text":"Anything else?"}');
INSERT INTO cs_events VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 67, 'turn_ended', 1798216887585, '{"turnId":"a5c9af108813a2fbd92d283c","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 16, 'reply_composed', 1798216887630, '{"replyId":"8eb35055b7c451e8137130fd","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"receipts":[],"via":"journal","version":"1"}', '{"text":"A person here."}');
INSERT INTO cs_events VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 17, 'input_answered', 1798216887630, '{"inputId":"96bc9e7ff0804ce9f6927d49","kind":"reply","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiMmQ2MDBmOWQwZGVhNmQzMjI4NzVjYmNmIn0.eyJ2ZXJiIjoicmVwbHkiLCJpZCI6Ijk2YmM5ZTdmZjA4MDRjZTlmNjkyN2Q0OSIsInRpY2tldCI6ImFjbWUvVC0zZmY5ZTRhMS1jZWIzLTRhNWEtOWY5OC02YWU2YzJlMmRiZWMiLCJkZXRhaWxIYXNoIjoiOWUwZWRhMzI4ZTg5YjhmYWI1M2YzMTM1YTEyZTExMDk4NTA4NGIxMjQxNjgwZTI5NzZiMTQxMzg4ZWIxZjVmNCIsImFwcHJvdmVyIjp7ImtpbmQiOiJzdGFmZiIsInRlbmFudCI6ImFjbWUiLCJpZCI6InN1cHBvcnQtMSIsInJvbGVzIjpbInN1cHBvcnQiXX19.ifHSuTIm-OPU8voBzAfVXIPm1JrmaXp5g138onVY-XuzMnNESFGri1b27g0vifEgH_yvdCz-IAQRwH9klJM3Dg","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_migrations VALUES ('journal');
INSERT INTO cs_migrations VALUES ('server');
INSERT INTO cs_migrations VALUES ('outbox');
INSERT INTO cs_pauses VALUES ('brisk', '', 'lostRefund', '{"by":"ops"}', 1798216887656);
INSERT INTO cs_requests VALUES ('f0427b97a4242efeb839ff31', 'acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 'acme', 'paid', 'refund', 'replaced', '0b042fbb93215d76c1f8ee15', 1798216885336, 3526216885336, 1798216885404);
INSERT INTO cs_requests VALUES ('23acf69dba5b787bdead76d9', 'acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 'acme', 'paid', 'refund', 'used', '', 1798216885404, 3526216885336, 1798216885404);
INSERT INTO cs_requests VALUES ('cacc3966d4766414d18c2373', 'acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 'acme', 'holding', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798216885642, 3526216885642, NULL);
INSERT INTO cs_requests VALUES ('01dc0f56d863b06b54f845f5', 'acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 'acme', 'waiting', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798216885815, 3526216885815, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 'acme', 'T-c2d5a543-fae3-4f41-9b57-85366b31fb17', 'desk', 'cancelled', 'closed', 'cancelled', NULL, 0, 0, 0, 1798216883877, 1798216884035);
INSERT INTO cs_tickets VALUES ('acme/T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 'acme', 'T-9dcac89a-53e4-4847-9437-fe2b54341bcb', 'desk', 'paid', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798216884132, 1798216885534);
INSERT INTO cs_tickets VALUES ('acme/T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 'acme', 'T-33f82f54-ea3f-40d4-af0d-52b9a2e2b0bb', 'desk', 'holding', 'waiting_for_approver', NULL, NULL, 0, 0, 0, 1798216885516, 1798216885642);
INSERT INTO cs_tickets VALUES ('acme/T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 'acme', 'T-0e4a3e4f-2989-4dfb-8b55-46e0952452f6', 'brisk', 'waiting', 'waiting_for_approver', 'replied', NULL, 0, 0, 0, 1798216885733, 1798216885981);
INSERT INTO cs_tickets VALUES ('acme/T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 'acme', 'T-40c6ebbb-84b8-425f-a8bb-7141f521f856', 'desk', 'draft', 'waiting_for_approver', 'draft', 'unsupported_claim', 0, 0, 0, 1798216885978, 1798216886084);
INSERT INTO cs_tickets VALUES ('acme/T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 'acme', 'T-b5713fe2-79ec-40ff-9e80-6e79099c69fd', 'desk', 'unknown', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798216885816, 1798216886201);
INSERT INTO cs_tickets VALUES ('acme/T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 'acme', 'T-47f955f3-e71c-4da7-8974-d2ba59c47ae2', 'desk', 'long', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798216886330, 1798216887585);
INSERT INTO cs_tickets VALUES ('acme/T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 'acme', 'T-3ff9e4a1-ceb3-4a5a-9f98-6ae6c2e2dbec', 'desk', 'handover', 'with_people', 'handoff_requested', NULL, 0, 0, 0, 1798216886154, 1798216887630);
INSERT INTO cs_usage VALUES ('353113649943deba04a64e72', 1, '322d43b49d398bd735a6564f', 1, 0, 1798216885453);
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
