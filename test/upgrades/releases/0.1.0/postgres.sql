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
INSERT INTO cs_drafts VALUES ('f8582e777d000c22d0947c79', 'acme/T-477b5c88-69d7-41b4-8122-7752d9c60b35', 'acme', 'open', 1798219820223);
INSERT INTO cs_effects VALUES ('a6240e14da6624b3668c45a7', 'acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 'acme', 'paid', 'refund', 'be0af21627286cbf58dfd18d', 1, 'committed', 0, 1798219819941, 1798219819950);
INSERT INTO cs_effects VALUES ('90b0b7d313d7ff933efe39ff', 'acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 'acme', 'unknown', 'lostRefund', '2f5a79bbe1e975c04a0abdec', 1, 'unknown', 1, 1798219820261, 1798219820269);
INSERT INTO cs_events VALUES ('acme/T-169c7fce-4fab-497b-91ad-715a79f81c42', 1, 'ticket_opened', 1798219818608, '{"agent":"desk","principal":{"tenant":"acme","id":"cancelled","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-169c7fce-4fab-497b-91ad-715a79f81c42', 2, 'message_received', 1798219818608, '{"inputId":"b5b58bcc7e4fedd217ce324a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-169c7fce-4fab-497b-91ad-715a79f81c42', 3, 'turn_started', 1798219818608, '{"turnId":"c455c7b6780aa5c8974718d4","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-169c7fce-4fab-497b-91ad-715a79f81c42', 4, 'model_started', 1798219818639, '{"stepId":"5609f139521c2bceb94ec566","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-169c7fce-4fab-497b-91ad-715a79f81c42', 5, 'turn_ended', 1798219818674, '{"turnId":"c455c7b6780aa5c8974718d4","outcome":"cancelled","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-169c7fce-4fab-497b-91ad-715a79f81c42', 6, 'handed_over', 1798219818674, '{"outcome":"cancelled","version":"1"}', '{"unknowns":[]}');
INSERT INTO cs_events VALUES ('acme/T-169c7fce-4fab-497b-91ad-715a79f81c42', 7, 'ticket_closed', 1798219818674, '{"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-169c7fce-4fab-497b-91ad-715a79f81c42', 8, 'input_answered', 1798219818674, '{"inputId":"086b663b-0f84-41b1-8f70-b12dd274a764","kind":"cancel","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 1, 'ticket_opened', 1798219818718, '{"agent":"desk","principal":{"tenant":"acme","id":"paid","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 2, 'message_received', 1798219818718, '{"inputId":"d291a8e08b4057bef5a928ea","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 3, 'turn_started', 1798219818718, '{"turnId":"5a63b1975e57b209057aa2f9","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 4, 'model_started', 1798219818744, '{"stepId":"9389dbc35b23f232f4294863","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 5, 'model_failed', 1798219818754, '{"stepId":"9389dbc35b23f232f4294863","fault":"unavailable","retryAt":1798219819004,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 6, 'model_started', 1798219819799, '{"stepId":"a1a1b681ab7d3477990e390b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 7, 'model_answered', 1798219819801, '{"stepId":"a1a1b681ab7d3477990e390b","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_aa1480da9bc10e1f69ac01cf"},{"name":"getOrder","arguments":"{\"orderId\":\"A-2\"}","id":"call_d936c3f82e85360ca05b5c3d"}]}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 8, 'call_proposed', 1798219819801, '{"callId":"aa1480da9bc10e1f69ac01cf","tool":"getOrder","digest":"44846bf562e7b7b5a49b195b4cab722646e8d010096784c9bfc17b3fac8d7e00","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 9, 'lookup_allowed', 1798219819801, '{"callId":"aa1480da9bc10e1f69ac01cf","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 10, 'call_proposed', 1798219819801, '{"callId":"d936c3f82e85360ca05b5c3d","tool":"getOrder","digest":"d78ca1b55c875d75d59d7ad4ff82eb500ebe1b23ec215cce123a162be0a20df5","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-2"}}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 11, 'lookup_allowed', 1798219819801, '{"callId":"d936c3f82e85360ca05b5c3d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 12, 'lookup_started', 1798219819831, '{"callId":"aa1480da9bc10e1f69ac01cf","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 13, 'lookup_started', 1798219819834, '{"callId":"d936c3f82e85360ca05b5c3d","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 14, 'lookup_succeeded', 1798219819836, '{"callId":"aa1480da9bc10e1f69ac01cf","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 15, 'lookup_succeeded', 1798219819837, '{"callId":"d936c3f82e85360ca05b5c3d","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 16, 'model_started', 1798219819856, '{"stepId":"b5f3e757d34e40b2f4fae539","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 17, 'model_answered', 1798219819858, '{"stepId":"b5f3e757d34e40b2f4fae539","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":7000}","id":"call_bf361bec2170c7c5ff713c73"}]}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 18, 'call_proposed', 1798219819858, '{"callId":"bf361bec2170c7c5ff713c73","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 19, 'action_opened', 1798219819858, '{"actionId":"bf361bec2170c7c5ff713c73","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 20, 'action_judged', 1798219819873, '{"actionId":"bf361bec2170c7c5ff713c73","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $70.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 21, 'request_opened', 1798219819873, '{"requestId":"b7c7f765d595c21c1f04fe07","actionId":"bf361bec2170c7c5ff713c73","summaryHash":"81e89691b39c6f06dc3cfad1a7410061dc28a001f11e3041913f986d2f11406a","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526219819873,"version":"1"}', '{"summary":"Refund $70.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 22, 'action_stopped', 1798219819916, '{"actionId":"bf361bec2170c7c5ff713c73","status":"replaced","code":"replaced","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 23, 'action_opened', 1798219819916, '{"actionId":"a6240e14da6624b3668c45a7","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","replaces":"bf361bec2170c7c5ff713c73","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 24, 'action_judged', 1798219819916, '{"actionId":"a6240e14da6624b3668c45a7","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 25, 'request_opened', 1798219819916, '{"requestId":"d48393826b19e44e3d95e7e2","actionId":"a6240e14da6624b3668c45a7","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526219819873,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 26, 'request_signed', 1798219819916, '{"requestId":"d48393826b19e44e3d95e7e2","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiY2JiYTVmZWE2ZmIyZDJmMTc2ZWI5YTAyIn0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiJiN2M3Zjc2NWQ1OTVjMjFjMWYwNGZlMDciLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjE5ODE5ODczLCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiJmZTk3ZjQ5ZTI0MTMwZGZjNmRjNDE3MTIiLCJ0aWNrZXQiOiJhY21lL1QtM2E1NDQ5YWMtYTU1Ni00ZmI3LWExNjctYTdjM2VkODk1ODE0IiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.VI58bHbwRJYOwXfYApDz3sC-Cu8tONNsEIG5X7NH-J_skja7SHoErKe42flupfD9Xb1nF2l-2cy-d16oORFeDA","version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 27, 'request_granted', 1798219819916, '{"requestId":"d48393826b19e44e3d95e7e2","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 28, 'input_answered', 1798219819916, '{"inputId":"fe97f49e24130dfc6dc41712","kind":"edit","subject":"b7c7f765d595c21c1f04fe07","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiY2JiYTVmZWE2ZmIyZDJmMTc2ZWI5YTAyIn0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiJiN2M3Zjc2NWQ1OTVjMjFjMWYwNGZlMDciLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2MjE5ODE5ODczLCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiJmZTk3ZjQ5ZTI0MTMwZGZjNmRjNDE3MTIiLCJ0aWNrZXQiOiJhY21lL1QtM2E1NDQ5YWMtYTU1Ni00ZmI3LWExNjctYTdjM2VkODk1ODE0IiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.VI58bHbwRJYOwXfYApDz3sC-Cu8tONNsEIG5X7NH-J_skja7SHoErKe42flupfD9Xb1nF2l-2cy-d16oORFeDA","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 1, 'ticket_opened', 1798219819992, '{"agent":"desk","principal":{"tenant":"acme","id":"holding","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 2, 'message_received', 1798219819992, '{"inputId":"4153093e4160d5c1f4e7740a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 3, 'turn_started', 1798219819992, '{"turnId":"7aa1580170fd1a3db7b7cea3","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 4, 'model_started', 1798219820005, '{"stepId":"10413fa498983d386bb926e5","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 5, 'model_answered', 1798219820012, '{"stepId":"10413fa498983d386bb926e5","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_8384599eb6f87d7f91b79254"}]}');
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 6, 'call_proposed', 1798219820012, '{"callId":"8384599eb6f87d7f91b79254","tool":"getOrder","digest":"b1b4a7bb68015f232226d29e1f50608f63bba9b436e8d8526e25a44bcc5d758b","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 7, 'lookup_allowed', 1798219820012, '{"callId":"8384599eb6f87d7f91b79254","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 8, 'lookup_started', 1798219820024, '{"callId":"8384599eb6f87d7f91b79254","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 9, 'lookup_succeeded', 1798219820027, '{"callId":"8384599eb6f87d7f91b79254","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 10, 'model_started', 1798219820036, '{"stepId":"63fda9edb5cffe3ff1a23e5f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 11, 'model_answered', 1798219820039, '{"stepId":"63fda9edb5cffe3ff1a23e5f","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_6ca82775d20c4b49a0fd68dd"}]}');
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 12, 'call_proposed', 1798219820039, '{"callId":"6ca82775d20c4b49a0fd68dd","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 13, 'action_opened', 1798219820039, '{"actionId":"6ca82775d20c4b49a0fd68dd","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 8, 'action_judged', 1798219820200, '{"actionId":"90b0b7d313d7ff933efe39ff","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 11, 'model_started', 1798219820210, '{"stepId":"1c23d2f9cf9776e7edb6766b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 12, 'model_answered', 1798219820214, '{"stepId":"1c23d2f9cf9776e7edb6766b","model":"scripted","version":"1"}', '{"text":"I have asked.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 13, 'reply_composed', 1798219820214, '{"replyId":"5b1a6156cb6428c19aad51ab","turnId":"3bcdf7483c28dfb8c16db542","receipts":[{"actionId":"f5c049c681ccea8cf844813a","kind":"waiting"}],"via":"journal","version":"1"}', '{"text":"I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 14, 'turn_ended', 1798219820214, '{"turnId":"3bcdf7483c28dfb8c16db542","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 15, 'model_started', 1798219820292, '{"stepId":"b987eb88c1da14b017105d39","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 16, 'model_answered', 1798219820294, '{"stepId":"b987eb88c1da14b017105d39","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 17, 'reply_composed', 1798219820294, '{"replyId":"97f4eb66c8138a637a2f8b5f","turnId":"b39d152a3db3ac47ce8065b0","receipts":[{"actionId":"90b0b7d313d7ff933efe39ff","kind":"unknown"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nNot confirmed, we are checking whether it went through: Refund $5.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 18, 'turn_ended', 1798219820294, '{"turnId":"b39d152a3db3ac47ce8065b0","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 8, 'lookup_started', 1798219820310, '{"callId":"9a30fb87aaffe26cf54f1bd3","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 29, 'action_judged', 1798219819941, '{"actionId":"a6240e14da6624b3668c45a7","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy","after_refusal"],"resource":"be0af21627286cbf58dfd18d","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 30, 'effect_authorized', 1798219819941, '{"effectId":"a6240e14da6624b3668c45a7","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","idempotencyKey":"cs_a6240e14da6624b3668c45a7","requestId":"d48393826b19e44e3d95e7e2","claim":{"resource":"be0af21627286cbf58dfd18d","position":1},"usage":[{"counter":"353113649943deba04a64e72","position":1,"amount":1}],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 31, 'effect_attempted', 1798219819941, '{"effectId":"a6240e14da6624b3668c45a7","attempt":1,"sendBy":1798219824941,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 32, 'effect_settled', 1798219819950, '{"effectId":"a6240e14da6624b3668c45a7","status":"committed","source":"run","version":"1"}', '{"output":{"refundId":"re_cs_a6240e14da6624b3668c45a7"}}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 33, 'call_answered', 1798219819950, '{"callId":"bf361bec2170c7c5ff713c73","code":"ok","version":"1"}', '{"result":{"ok":true,"data":{"refundId":"re_cs_a6240e14da6624b3668c45a7"},"edited":{"orderId":"A-1","cents":6000}}}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 34, 'model_started', 1798219819981, '{"stepId":"5d2284095f36420ecfb0a4e9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 35, 'model_answered', 1798219819985, '{"stepId":"5d2284095f36420ecfb0a4e9","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 36, 'reply_composed', 1798219819985, '{"replyId":"def1dd754e959efcdeab5a6b","turnId":"5a63b1975e57b209057aa2f9","receipts":[{"actionId":"a6240e14da6624b3668c45a7","kind":"done"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nDone: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 37, 'turn_ended', 1798219819985, '{"turnId":"5a63b1975e57b209057aa2f9","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 14, 'action_judged', 1798219820041, '{"actionId":"6ca82775d20c4b49a0fd68dd","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ca7608b56312f26a5353c3de","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 15, 'request_opened', 1798219820041, '{"requestId":"bbc284d7ce76bcb2ff240d89","actionId":"6ca82775d20c4b49a0fd68dd","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526219820041,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 1, 'ticket_opened', 1798219820090, '{"agent":"brisk","principal":{"tenant":"acme","id":"waiting","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 2, 'message_received', 1798219820090, '{"inputId":"36c90f1885b3e82e637bd488","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 3, 'turn_started', 1798219820090, '{"turnId":"3bcdf7483c28dfb8c16db542","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 4, 'model_started', 1798219820123, '{"stepId":"724cdfa2c0d6734ca3d10253","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 5, 'model_answered', 1798219820127, '{"stepId":"724cdfa2c0d6734ca3d10253","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_f5c049c681ccea8cf844813a"}]}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 6, 'call_proposed', 1798219820127, '{"callId":"f5c049c681ccea8cf844813a","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 7, 'action_opened', 1798219820127, '{"actionId":"f5c049c681ccea8cf844813a","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 1, 'ticket_opened', 1798219820142, '{"agent":"desk","principal":{"tenant":"acme","id":"unknown","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 2, 'message_received', 1798219820142, '{"inputId":"ff9e6891cc0ef4a53ce57099","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 3, 'turn_started', 1798219820142, '{"turnId":"b39d152a3db3ac47ce8065b0","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 4, 'model_started', 1798219820152, '{"stepId":"0dc21e482d1b01457514087e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 5, 'model_answered', 1798219820154, '{"stepId":"0dc21e482d1b01457514087e","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"lostRefund","arguments":"{\"orderId\":\"A-1\",\"cents\":500}","id":"call_90b0b7d313d7ff933efe39ff"}]}');
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 6, 'call_proposed', 1798219820154, '{"callId":"90b0b7d313d7ff933efe39ff","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 7, 'action_opened', 1798219820154, '{"actionId":"90b0b7d313d7ff933efe39ff","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 8, 'action_judged', 1798219820162, '{"actionId":"f5c049c681ccea8cf844813a","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ac113a713994218318618aa2","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 9, 'request_opened', 1798219820162, '{"requestId":"7cbce2afa6db527bfeedc48d","actionId":"f5c049c681ccea8cf844813a","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526219820162,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 10, 'call_answered', 1798219820162, '{"callId":"f5c049c681ccea8cf844813a","code":"awaiting_approval","version":"1"}', '{"result":{"ok":false,"code":"awaiting_approval","request":"7cbce2afa6db527bfeedc48d"}}');
INSERT INTO cs_events VALUES ('acme/T-477b5c88-69d7-41b4-8122-7752d9c60b35', 1, 'ticket_opened', 1798219820202, '{"agent":"desk","principal":{"tenant":"acme","id":"draft","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-477b5c88-69d7-41b4-8122-7752d9c60b35', 2, 'message_received', 1798219820202, '{"inputId":"09b46a31d026ea7803eaf874","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-477b5c88-69d7-41b4-8122-7752d9c60b35', 3, 'turn_started', 1798219820202, '{"turnId":"8905d9a314fae57a0cf9a988","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-477b5c88-69d7-41b4-8122-7752d9c60b35', 4, 'model_started', 1798219820219, '{"stepId":"40c9d44bdce6ddd048e91658","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-477b5c88-69d7-41b4-8122-7752d9c60b35', 5, 'model_answered', 1798219820223, '{"stepId":"40c9d44bdce6ddd048e91658","model":"scripted","version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-477b5c88-69d7-41b4-8122-7752d9c60b35', 6, 'draft_held', 1798219820223, '{"draftId":"f8582e777d000c22d0947c79","turnId":"8905d9a314fae57a0cf9a988","reason":"unsupported_claim","version":"1"}', '{"text":"You will get $999.00.","findings":["No committed action supports the amount $999.00 in \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-477b5c88-69d7-41b4-8122-7752d9c60b35', 7, 'turn_ended', 1798219820223, '{"turnId":"8905d9a314fae57a0cf9a988","outcome":"draft","reason":"unsupported_claim","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 9, 'action_judged', 1798219820261, '{"actionId":"90b0b7d313d7ff933efe39ff","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":1,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 10, 'effect_authorized', 1798219820261, '{"effectId":"90b0b7d313d7ff933efe39ff","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","idempotencyKey":"cs_90b0b7d313d7ff933efe39ff","claim":{"resource":"2f5a79bbe1e975c04a0abdec","position":1},"usage":[],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 11, 'effect_attempted', 1798219820261, '{"effectId":"90b0b7d313d7ff933efe39ff","attempt":1,"sendBy":1798219825261,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 12, 'effect_in_doubt', 1798219820269, '{"effectId":"90b0b7d313d7ff933efe39ff","attempt":1,"code":"adapter_or_tool_error","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 13, 'effect_unknown', 1798219820269, '{"effectId":"90b0b7d313d7ff933efe39ff","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 14, 'call_answered', 1798219820269, '{"callId":"90b0b7d313d7ff933efe39ff","code":"unknown","version":"1"}', '{"result":{"ok":false,"code":"unknown"}}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 1, 'ticket_opened', 1798219820280, '{"agent":"desk","principal":{"tenant":"acme","id":"handover","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 2, 'message_received', 1798219820280, '{"inputId":"5cc4c804a0ed9a72daf53992","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 3, 'turn_started', 1798219820280, '{"turnId":"02d1fae82799d331e57cf97d","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 4, 'model_started', 1798219820290, '{"stepId":"a2e4bc66279fadc35a0499d7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 5, 'model_answered', 1798219820293, '{"stepId":"a2e4bc66279fadc35a0499d7","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_9a30fb87aaffe26cf54f1bd3"}]}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 6, 'call_proposed', 1798219820293, '{"callId":"9a30fb87aaffe26cf54f1bd3","tool":"getOrder","digest":"dbc5c447c00dc824fe4f42a1db5691e4200d853729838ee7ff0a7502e0d6d150","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 7, 'lookup_allowed', 1798219820293, '{"callId":"9a30fb87aaffe26cf54f1bd3","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 9, 'lookup_succeeded', 1798219820313, '{"callId":"9a30fb87aaffe26cf54f1bd3","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 10, 'model_started', 1798219820322, '{"stepId":"225b8c338a383aac210b336f","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 11, 'model_answered', 1798219820324, '{"stepId":"225b8c338a383aac210b336f","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"handoff","arguments":"{\"reason\":\"Asked for a person\"}","id":"call_14e48beea0c8f115e0a616e5"}]}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 12, 'call_proposed', 1798219820324, '{"callId":"14e48beea0c8f115e0a616e5","tool":"handoff","digest":"d5dd760661fbc687f03fed2079c17ed5984158b62ebdb2262a84839558268037","spent":false,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 13, 'call_answered', 1798219820324, '{"callId":"14e48beea0c8f115e0a616e5","code":"ok","final":true,"version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 14, 'turn_ended', 1798219820324, '{"turnId":"02d1fae82799d331e57cf97d","outcome":"handoff_requested","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 15, 'handed_over', 1798219820324, '{"outcome":"handoff_requested","version":"1"}', '{"unknowns":[],"note":"Asked for a person"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 1, 'ticket_opened', 1798219820347, '{"agent":"desk","principal":{"tenant":"acme","id":"long","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 2, 'message_received', 1798219820347, '{"inputId":"dda4e6c840577d3505fe81ba","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 3, 'turn_started', 1798219820347, '{"turnId":"c3197aa5f14dfa826f77982c","cause":"message","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 4, 'model_started', 1798219820372, '{"stepId":"0cafa370170f607b54020244","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 5, 'model_answered', 1798219820374, '{"stepId":"0cafa370170f607b54020244","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_48bca8b833046bac9ddbd234"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 6, 'call_proposed', 1798219820374, '{"callId":"48bca8b833046bac9ddbd234","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 7, 'lookup_allowed', 1798219820374, '{"callId":"48bca8b833046bac9ddbd234","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 8, 'lookup_started', 1798219820383, '{"callId":"48bca8b833046bac9ddbd234","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 9, 'lookup_succeeded', 1798219820385, '{"callId":"48bca8b833046bac9ddbd234","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 10, 'model_started', 1798219820400, '{"stepId":"1bf2e2a694f4e5d98f21182b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 11, 'model_answered', 1798219820402, '{"stepId":"1bf2e2a694f4e5d98f21182b","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_c3540fc70a63df065034b443"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 12, 'call_proposed', 1798219820402, '{"callId":"c3540fc70a63df065034b443","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 13, 'lookup_allowed', 1798219820402, '{"callId":"c3540fc70a63df065034b443","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 14, 'lookup_started', 1798219820408, '{"callId":"c3540fc70a63df065034b443","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 15, 'lookup_succeeded', 1798219820410, '{"callId":"c3540fc70a63df065034b443","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 16, 'model_started', 1798219820414, '{"stepId":"4d0f1e88734b91c223d0e145","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 17, 'model_answered', 1798219820416, '{"stepId":"4d0f1e88734b91c223d0e145","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_e1ec3d8c4a076be1b25af80a"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 18, 'call_proposed', 1798219820416, '{"callId":"e1ec3d8c4a076be1b25af80a","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 19, 'lookup_allowed', 1798219820416, '{"callId":"e1ec3d8c4a076be1b25af80a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 20, 'lookup_started', 1798219820423, '{"callId":"e1ec3d8c4a076be1b25af80a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 21, 'lookup_succeeded', 1798219820424, '{"callId":"e1ec3d8c4a076be1b25af80a","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 22, 'model_started', 1798219820428, '{"stepId":"984c27a415c8020b9eef0826","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 23, 'model_answered', 1798219820430, '{"stepId":"984c27a415c8020b9eef0826","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_70f33bac8c46006d555c6911"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 24, 'call_proposed', 1798219820430, '{"callId":"70f33bac8c46006d555c6911","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 25, 'lookup_allowed', 1798219820430, '{"callId":"70f33bac8c46006d555c6911","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 26, 'lookup_started', 1798219820437, '{"callId":"70f33bac8c46006d555c6911","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 27, 'lookup_succeeded', 1798219820438, '{"callId":"70f33bac8c46006d555c6911","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 28, 'model_started', 1798219820443, '{"stepId":"017103278edbcec129d595cd","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 29, 'model_answered', 1798219820444, '{"stepId":"017103278edbcec129d595cd","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_93657189b547b5538d27ed6b"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 30, 'call_proposed', 1798219820444, '{"callId":"93657189b547b5538d27ed6b","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 31, 'lookup_allowed', 1798219820444, '{"callId":"93657189b547b5538d27ed6b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 32, 'lookup_started', 1798219820450, '{"callId":"93657189b547b5538d27ed6b","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 33, 'lookup_succeeded', 1798219820451, '{"callId":"93657189b547b5538d27ed6b","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 34, 'model_started', 1798219820455, '{"stepId":"61f8a18cbef2d7a1ecd960bc","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 35, 'model_answered', 1798219820456, '{"stepId":"61f8a18cbef2d7a1ecd960bc","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_bf08db13c44fe431dcb87b9a"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 36, 'call_proposed', 1798219820456, '{"callId":"bf08db13c44fe431dcb87b9a","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 37, 'lookup_allowed', 1798219820456, '{"callId":"bf08db13c44fe431dcb87b9a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 38, 'lookup_started', 1798219820461, '{"callId":"bf08db13c44fe431dcb87b9a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 39, 'lookup_succeeded', 1798219820462, '{"callId":"bf08db13c44fe431dcb87b9a","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 40, 'model_started', 1798219820472, '{"stepId":"e5235d3ea91f1a9d25f4233a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 41, 'model_answered', 1798219820473, '{"stepId":"e5235d3ea91f1a9d25f4233a","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_a33a047ac05ee50e25c68b15"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 42, 'call_proposed', 1798219820473, '{"callId":"a33a047ac05ee50e25c68b15","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 43, 'lookup_allowed', 1798219820473, '{"callId":"a33a047ac05ee50e25c68b15","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 44, 'lookup_started', 1798219820479, '{"callId":"a33a047ac05ee50e25c68b15","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 45, 'lookup_succeeded', 1798219820481, '{"callId":"a33a047ac05ee50e25c68b15","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 46, 'model_started', 1798219820486, '{"stepId":"705cbcc9699578e0341dcca9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 47, 'model_answered', 1798219820487, '{"stepId":"705cbcc9699578e0341dcca9","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_ac80723cbd8401bcf12b1389"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 48, 'call_proposed', 1798219820487, '{"callId":"ac80723cbd8401bcf12b1389","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 49, 'lookup_allowed', 1798219820487, '{"callId":"ac80723cbd8401bcf12b1389","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 50, 'lookup_started', 1798219821382, '{"callId":"ac80723cbd8401bcf12b1389","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 51, 'lookup_succeeded', 1798219821384, '{"callId":"ac80723cbd8401bcf12b1389","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 52, 'model_started', 1798219821393, '{"stepId":"0c011e51cc7acf92aaced005","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 53, 'model_answered', 1798219821395, '{"stepId":"0c011e51cc7acf92aaced005","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_c5b6fe20459c1884b91e3c86"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 54, 'call_proposed', 1798219821395, '{"callId":"c5b6fe20459c1884b91e3c86","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 55, 'lookup_allowed', 1798219821395, '{"callId":"c5b6fe20459c1884b91e3c86","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 56, 'lookup_started', 1798219821402, '{"callId":"c5b6fe20459c1884b91e3c86","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 57, 'lookup_succeeded', 1798219821404, '{"callId":"c5b6fe20459c1884b91e3c86","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 58, 'model_started', 1798219821411, '{"stepId":"e6b3992dca007b8d993f22ea","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 59, 'model_answered', 1798219821413, '{"stepId":"e6b3992dca007b8d993f22ea","model":"scripted","version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_da2fc71b4a9dbbf75ff4e272"}]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 60, 'call_proposed', 1798219821413, '{"callId":"da2fc71b4a9dbbf75ff4e272","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 61, 'lookup_allowed', 1798219821413, '{"callId":"da2fc71b4a9dbbf75ff4e272","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 62, 'lookup_started', 1798219821420, '{"callId":"da2fc71b4a9dbbf75ff4e272","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 63, 'lookup_succeeded', 1798219821421, '{"callId":"da2fc71b4a9dbbf75ff4e272","bytes":44,"synthetic":false,"truncated":false,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 64, 'model_started', 1798219821430, '{"stepId":"153257e930dca1531d7a59ca","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 65, 'model_answered', 1798219821432, '{"stepId":"153257e930dca1531d7a59ca","model":"scripted","version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 66, 'reply_composed', 1798219821432, '{"replyId":"2d4bc3fda72d31acaa403fb8","turnId":"c3197aa5f14dfa826f77982c","receipts":[],"via":"journal","version":"1"}', '{"text":"Anything else?"}');
INSERT INTO cs_events VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 67, 'turn_ended', 1798219821432, '{"turnId":"c3197aa5f14dfa826f77982c","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 16, 'reply_composed', 1798219821480, '{"replyId":"342bac3abd435d1752dd1b15","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"receipts":[],"via":"journal","version":"1"}', '{"text":"A person here."}');
INSERT INTO cs_events VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 17, 'input_answered', 1798219821480, '{"inputId":"8042d7d2c54641d45334eb91","kind":"reply","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiY2JiYTVmZWE2ZmIyZDJmMTc2ZWI5YTAyIn0.eyJ2ZXJiIjoicmVwbHkiLCJpZCI6IjgwNDJkN2QyYzU0NjQxZDQ1MzM0ZWI5MSIsInRpY2tldCI6ImFjbWUvVC1iZDE0NDQ5OS0wYWRkLTQ2OTgtYWQwZC1iZDY0YTgzZWE5MTEiLCJkZXRhaWxIYXNoIjoiOWUwZWRhMzI4ZTg5YjhmYWI1M2YzMTM1YTEyZTExMDk4NTA4NGIxMjQxNjgwZTI5NzZiMTQxMzg4ZWIxZjVmNCIsImFwcHJvdmVyIjp7ImtpbmQiOiJzdGFmZiIsInRlbmFudCI6ImFjbWUiLCJpZCI6InN1cHBvcnQtMSIsInJvbGVzIjpbInN1cHBvcnQiXX19.tm-BvZyV-kaUVvfzlTZkfuFG46c2hwKT-RZs0texvKBhy4blUWcA9wqRK2tgwsnxNjdNCzlUdrBxB8c1SSdcCA","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_migrations VALUES ('journal');
INSERT INTO cs_migrations VALUES ('server');
INSERT INTO cs_migrations VALUES ('outbox');
INSERT INTO cs_pauses VALUES ('brisk', '', 'lostRefund', '{"by":"ops"}', 1798219821501);
INSERT INTO cs_requests VALUES ('b7c7f765d595c21c1f04fe07', 'acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 'acme', 'paid', 'refund', 'replaced', '0b042fbb93215d76c1f8ee15', 1798219819873, 3526219819873, 1798219819916);
INSERT INTO cs_requests VALUES ('d48393826b19e44e3d95e7e2', 'acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 'acme', 'paid', 'refund', 'used', '', 1798219819916, 3526219819873, 1798219819916);
INSERT INTO cs_requests VALUES ('bbc284d7ce76bcb2ff240d89', 'acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 'acme', 'holding', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798219820041, 3526219820041, NULL);
INSERT INTO cs_requests VALUES ('7cbce2afa6db527bfeedc48d', 'acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 'acme', 'waiting', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798219820162, 3526219820162, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-169c7fce-4fab-497b-91ad-715a79f81c42', 'acme', 'T-169c7fce-4fab-497b-91ad-715a79f81c42', 'desk', 'cancelled', 'closed', 'cancelled', NULL, 0, 0, 0, 1798219818608, 1798219818674);
INSERT INTO cs_tickets VALUES ('acme/T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 'acme', 'T-3a5449ac-a556-4fb7-a167-a7c3ed895814', 'desk', 'paid', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798219818718, 1798219819985);
INSERT INTO cs_tickets VALUES ('acme/T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 'acme', 'T-d8df0a69-7028-45be-a2f2-6b19e1f57627', 'desk', 'holding', 'waiting_for_approver', NULL, NULL, 0, 0, 0, 1798219819992, 1798219820041);
INSERT INTO cs_tickets VALUES ('acme/T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 'acme', 'T-5868ef4d-a75a-47ff-85e1-62698f1cb827', 'brisk', 'waiting', 'waiting_for_approver', 'replied', NULL, 0, 0, 0, 1798219820090, 1798219820214);
INSERT INTO cs_tickets VALUES ('acme/T-477b5c88-69d7-41b4-8122-7752d9c60b35', 'acme', 'T-477b5c88-69d7-41b4-8122-7752d9c60b35', 'desk', 'draft', 'waiting_for_approver', 'draft', 'unsupported_claim', 0, 0, 0, 1798219820202, 1798219820223);
INSERT INTO cs_tickets VALUES ('acme/T-9a26f346-15e4-4d4c-879e-14d23689baf0', 'acme', 'T-9a26f346-15e4-4d4c-879e-14d23689baf0', 'desk', 'unknown', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798219820142, 1798219820294);
INSERT INTO cs_tickets VALUES ('acme/T-c15e37a6-7123-4e96-88e8-892700c81481', 'acme', 'T-c15e37a6-7123-4e96-88e8-892700c81481', 'desk', 'long', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798219820347, 1798219821432);
INSERT INTO cs_tickets VALUES ('acme/T-bd144499-0add-4698-ad0d-bd64a83ea911', 'acme', 'T-bd144499-0add-4698-ad0d-bd64a83ea911', 'desk', 'handover', 'with_people', 'handoff_requested', NULL, 0, 0, 0, 1798219820280, 1798219821480);
INSERT INTO cs_usage VALUES ('353113649943deba04a64e72', 1, 'a6240e14da6624b3668c45a7', 1, 0, 1798219819941);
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
