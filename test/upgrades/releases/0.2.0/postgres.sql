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
    rating integer
);
CREATE TABLE cs_usage (
    counter text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    effect text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    released integer NOT NULL,
    at bigint NOT NULL
);
INSERT INTO cs_deployed VALUES ('desk', '', 1798678873926);
INSERT INTO cs_deployed VALUES ('desk', 'getOrder', 1798678873926);
INSERT INTO cs_deployed VALUES ('desk', 'refund', 1798678873926);
INSERT INTO cs_deployed VALUES ('desk', 'lostRefund', 1798678873926);
INSERT INTO cs_deployed VALUES ('brisk', '', 1798678873926);
INSERT INTO cs_deployed VALUES ('brisk', 'getOrder', 1798678873926);
INSERT INTO cs_deployed VALUES ('brisk', 'refund', 1798678873926);
INSERT INTO cs_deployed VALUES ('brisk', 'lostRefund', 1798678873926);
INSERT INTO cs_drafts VALUES ('3fdcddbbf65056f78e7482dd', 'acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 'acme', 'open', 1798678880873);
INSERT INTO cs_effects VALUES ('a1e54349e154c7dece4a15ad', 'acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 'acme', 'paid', 'refund', 'be0af21627286cbf58dfd18d', 1, 'committed', 0, 1798678879351, 1798678879371, 'd37337e52ab5286da2f76dca');
INSERT INTO cs_effects VALUES ('07a2531fb03d6785fae1bef0', 'acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 'acme', 'unknown', 'lostRefund', '2f5a79bbe1e975c04a0abdec', 1, 'unknown', 1, 1798678880982, 1798678881040, 'b34d1d13678dd09920ef1986');
INSERT INTO cs_events VALUES ('acme/T-c7268a8e-09d5-4b5c-a1fb-0dc5d2d5761e', 1, 'ticket_opened', 1798678877090, '{"agent":"desk","principal":{"tenant":"acme","id":"cancelled","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-c7268a8e-09d5-4b5c-a1fb-0dc5d2d5761e', 2, 'message_received', 1798678877090, '{"inputId":"b5b58bcc7e4fedd217ce324a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-c7268a8e-09d5-4b5c-a1fb-0dc5d2d5761e', 3, 'turn_started', 1798678877090, '{"turnId":"02b9b6ccbf100058f505f8fc","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c7268a8e-09d5-4b5c-a1fb-0dc5d2d5761e', 4, 'model_started', 1798678877193, '{"stepId":"07c63bd3576d14e329d61cb7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c7268a8e-09d5-4b5c-a1fb-0dc5d2d5761e', 5, 'turn_ended', 1798678877311, '{"turnId":"02b9b6ccbf100058f505f8fc","outcome":"cancelled","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-c7268a8e-09d5-4b5c-a1fb-0dc5d2d5761e', 6, 'ticket_closed', 1798678877311, '{"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-c7268a8e-09d5-4b5c-a1fb-0dc5d2d5761e', 7, 'input_answered', 1798678877311, '{"inputId":"8a02421b-b37d-4414-9c5a-3978af656e57","kind":"cancel","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 1, 'ticket_opened', 1798678877508, '{"agent":"desk","principal":{"tenant":"acme","id":"paid","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 2, 'message_received', 1798678877508, '{"inputId":"d291a8e08b4057bef5a928ea","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 3, 'turn_started', 1798678877508, '{"turnId":"759a2440a58bfb3ed301c3e8","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 4, 'model_started', 1798678877614, '{"stepId":"3290b1db89b2942cbb1af8c0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 5, 'model_failed', 1798678877632, '{"stepId":"3290b1db89b2942cbb1af8c0","fault":"unavailable","tookMs":2,"retryAt":1798678877829,"outage":true,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 6, 'model_started', 1798678878785, '{"stepId":"a7d17b6020924ce9f27d3ab4","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 7, 'model_answered', 1798678878795, '{"stepId":"a7d17b6020924ce9f27d3ab4","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_ef5627ba33367060c98446ca"},{"name":"getOrder","arguments":"{\"orderId\":\"A-2\"}","id":"call_32b0bf8019711fa029403490"}]}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 8, 'call_proposed', 1798678878795, '{"callId":"ef5627ba33367060c98446ca","tool":"getOrder","digest":"44846bf562e7b7b5a49b195b4cab722646e8d010096784c9bfc17b3fac8d7e00","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 9, 'lookup_allowed', 1798678878795, '{"callId":"ef5627ba33367060c98446ca","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 10, 'call_proposed', 1798678878795, '{"callId":"32b0bf8019711fa029403490","tool":"getOrder","digest":"d78ca1b55c875d75d59d7ad4ff82eb500ebe1b23ec215cce123a162be0a20df5","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-2"}}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 11, 'lookup_allowed', 1798678878795, '{"callId":"32b0bf8019711fa029403490","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 12, 'lookup_started', 1798678878855, '{"callId":"ef5627ba33367060c98446ca","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 13, 'lookup_started', 1798678878867, '{"callId":"32b0bf8019711fa029403490","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 14, 'lookup_succeeded', 1798678878875, '{"callId":"ef5627ba33367060c98446ca","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 15, 'lookup_succeeded', 1798678878878, '{"callId":"32b0bf8019711fa029403490","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 16, 'model_started', 1798678878948, '{"stepId":"e1a3bbf29db6cef608b67f38","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 17, 'model_answered', 1798678878960, '{"stepId":"e1a3bbf29db6cef608b67f38","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":7000}","id":"call_9fba63b703c619234f95e198"}]}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 18, 'call_proposed', 1798678878960, '{"callId":"9fba63b703c619234f95e198","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 19, 'action_opened', 1798678878960, '{"actionId":"9fba63b703c619234f95e198","tool":"refund","digest":"3a6529666d0c08f5200cca261377b5bbeb7f9a9927ef05ec92ca22fa034c0f1c","version":"1"}', '{"input":{"orderId":"A-1","cents":7000}}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 20, 'check_started', 1798678879049, '{"actionId":"9fba63b703c619234f95e198","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 21, 'action_judged', 1798678879060, '{"actionId":"9fba63b703c619234f95e198","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $70.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 22, 'request_opened', 1798678879060, '{"requestId":"73e2a0abd149f8aa2cb5248a","actionId":"9fba63b703c619234f95e198","summaryHash":"81e89691b39c6f06dc3cfad1a7410061dc28a001f11e3041913f986d2f11406a","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526678879060,"position":0,"version":"1"}', '{"summary":"Refund $70.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 23, 'action_stopped', 1798678879207, '{"actionId":"9fba63b703c619234f95e198","status":"replaced","code":"replaced","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 24, 'action_opened', 1798678879207, '{"actionId":"a1e54349e154c7dece4a15ad","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","replaces":"9fba63b703c619234f95e198","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 25, 'action_judged', 1798678879207, '{"actionId":"a1e54349e154c7dece4a15ad","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"be0af21627286cbf58dfd18d","version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 6, 'call_proposed', 1798678880489, '{"callId":"07a2531fb03d6785fae1bef0","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 26, 'request_opened', 1798678879207, '{"requestId":"12cc38804cf127d79956eb5b","actionId":"a1e54349e154c7dece4a15ad","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526678879060,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 27, 'request_signed', 1798678879207, '{"requestId":"12cc38804cf127d79956eb5b","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiN2VmMGZmOWUwODhiMjQwMmE3MWQ1OTI3In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI3M2UyYTBhYmQxNDlmOGFhMmNiNTI0OGEiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2Njc4ODc5MDYwLCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiJlYjRlOTYwMDMwOWM5N2U4NGRmOGFjNjUiLCJ0aWNrZXQiOiJhY21lL1QtYjMzN2IxNzAtMjBmZC00OWQ0LTlmMmEtNzg1NTIwNzZmZDQ0IiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.XrMq1zul8gh7buT6Oe5lROw-9IWPmnKEc4bezpbMYbKiz3TRWuwrcltVQ0TYoB72fe2QeOAUP9_NWhV4at74Bw","version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 28, 'request_granted', 1798678879207, '{"requestId":"12cc38804cf127d79956eb5b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 29, 'input_answered', 1798678879207, '{"inputId":"eb4e9600309c97e84df8ac65","kind":"edit","subject":"73e2a0abd149f8aa2cb5248a","by":{"kind":"staff","tenant":"acme","id":"lead-1","roles":["lead"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiN2VmMGZmOWUwODhiMjQwMmE3MWQ1OTI3In0.eyJ2ZXJiIjoiZWRpdCIsInN1YmplY3QiOiI3M2UyYTBhYmQxNDlmOGFhMmNiNTI0OGEiLCJkaWdlc3QiOiIzYTY1Mjk2NjZkMGMwOGY1MjAwY2NhMjYxMzc3YjViYmViN2Y5YTk5MjdlZjA1ZWM5MmNhMjJmYTAzNGMwZjFjIiwic3VtbWFyeUhhc2giOiI4MWU4OTY5MWIzOWM2ZjA2ZGMzY2ZhZDFhNzQxMDA2MWRjMjhhMDAxZjExZTMwNDE5MTNmOTg2ZDJmMTE0MDZhIiwiZXhwaXJlc0F0IjozNTI2Njc4ODc5MDYwLCJlZGl0ZWREaWdlc3QiOiJlMDI1MGU0ZDVkNDA4NWUyYjFiMmUxY2JiM2Y1ZDg3NTM1NWIwZThhMGY4MWQ5MzM2ZjU3MGJhZTAwMzViNzlmIiwiaWQiOiJlYjRlOTYwMDMwOWM5N2U4NGRmOGFjNjUiLCJ0aWNrZXQiOiJhY21lL1QtYjMzN2IxNzAtMjBmZC00OWQ0LTlmMmEtNzg1NTIwNzZmZDQ0IiwiZGV0YWlsSGFzaCI6ImY0Mzk2ZWI4MmE3NTAzOTgyZDUxMTQ2NGQ3NThjNjMwZjZjNGU1NmFjYjkyMDFiZDQwMWRmMWY4MGZjNzk4YTEiLCJhcHByb3ZlciI6eyJraW5kIjoic3RhZmYiLCJ0ZW5hbnQiOiJhY21lIiwiaWQiOiJsZWFkLTEiLCJyb2xlcyI6WyJsZWFkIl19fQ.XrMq1zul8gh7buT6Oe5lROw-9IWPmnKEc4bezpbMYbKiz3TRWuwrcltVQ0TYoB72fe2QeOAUP9_NWhV4at74Bw","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 30, 'check_started', 1798678879341, '{"actionId":"a1e54349e154c7dece4a15ad","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 15, 'action_judged', 1798678879932, '{"actionId":"6fa9f34aff70c6f64d36c06c","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ca7608b56312f26a5353c3de","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 16, 'request_opened', 1798678879932, '{"requestId":"66f001c88f3d3a4e7520fa48","actionId":"6fa9f34aff70c6f64d36c06c","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526678879932,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 1, 'ticket_opened', 1798678880159, '{"agent":"brisk","principal":{"tenant":"acme","id":"waiting","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 2, 'message_received', 1798678880159, '{"inputId":"36c90f1885b3e82e637bd488","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 3, 'turn_started', 1798678880159, '{"turnId":"9c3f5edccbcc1e00174150ed","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 4, 'model_started', 1798678880235, '{"stepId":"62b270b9df8646e82f0f52a9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 5, 'model_answered', 1798678880261, '{"stepId":"62b270b9df8646e82f0f52a9","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_b9b6eba3b1c7f56acc8a90dd"}]}');
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 6, 'call_proposed', 1798678880261, '{"callId":"b9b6eba3b1c7f56acc8a90dd","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 7, 'action_opened', 1798678880261, '{"actionId":"b9b6eba3b1c7f56acc8a90dd","tool":"refund","digest":"2bd0f55040162b9a7864bc0a83c9a0380a379181df232362b2db19d5376ab57c","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 1, 'ticket_opened', 1798678880350, '{"agent":"desk","principal":{"tenant":"acme","id":"unknown","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 2, 'message_received', 1798678880350, '{"inputId":"ff9e6891cc0ef4a53ce57099","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 3, 'turn_started', 1798678880350, '{"turnId":"8939d9e17a157f304821ab71","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 9, 'action_judged', 1798678880410, '{"actionId":"b9b6eba3b1c7f56acc8a90dd","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy"],"resource":"ac113a713994218318618aa2","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 10, 'request_opened', 1798678880410, '{"requestId":"01bb60d5613e65c54c2e2374","actionId":"b9b6eba3b1c7f56acc8a90dd","summaryHash":"73b9d263a0447c55e0c273f0d433b3459b780b46524c7e2e0947410ff0cf3213","needs":[{"role":"lead","count":1}],"rules":["policy"],"expiresAt":3526678880410,"position":0,"version":"1"}', '{"summary":"Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 11, 'call_answered', 1798678880410, '{"callId":"b9b6eba3b1c7f56acc8a90dd","code":"awaiting_approval","version":"1"}', '{"result":{"ok":false,"code":"awaiting_approval","request":"01bb60d5613e65c54c2e2374","approver":"staff"}}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 4, 'model_started', 1798678880483, '{"stepId":"c6daa5279043b23ed46a9456","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 5, 'model_answered', 1798678880489, '{"stepId":"c6daa5279043b23ed46a9456","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"lostRefund","arguments":"{\"orderId\":\"A-1\",\"cents\":500}","id":"call_07a2531fb03d6785fae1bef0"}]}');
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 7, 'model_started', 1798678880857, '{"stepId":"7f8feadddc8d3f9829607049","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 31, 'action_judged', 1798678879351, '{"actionId":"a1e54349e154c7dece4a15ad","policy":{"kind":"ask","need":{"role":"lead","count":1}},"verdict":"ask","rules":["policy","after_refusal"],"resource":"be0af21627286cbf58dfd18d","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $60.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 32, 'effect_authorized', 1798678879351, '{"effectId":"a1e54349e154c7dece4a15ad","tool":"refund","digest":"e0250e4d5d4085e2b1b2e1cbb3f5d875355b0e8a0f81d9336f570bae0035b79f","idempotencyKey":"cs_a1e54349e154c7dece4a15ad","requestId":"12cc38804cf127d79956eb5b","claim":{"resource":"be0af21627286cbf58dfd18d","position":1,"fingerprint":"d37337e52ab5286da2f76dca"},"usage":[{"counter":"353113649943deba04a64e72","position":1,"amount":1}],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 33, 'effect_attempted', 1798678879351, '{"effectId":"a1e54349e154c7dece4a15ad","attempt":1,"sendBy":1798678884351,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 34, 'effect_settled', 1798678879371, '{"effectId":"a1e54349e154c7dece4a15ad","status":"committed","source":"run","providerId":"re_cs_a1e54349e154c7dece4a15ad","tookMs":0,"version":"1"}', '{"output":{"refundId":"re_cs_a1e54349e154c7dece4a15ad"}}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 35, 'call_answered', 1798678879371, '{"callId":"9fba63b703c619234f95e198","code":"ok","version":"1"}', '{"result":{"ok":true,"data":{"refundId":"re_cs_a1e54349e154c7dece4a15ad"},"edited":{"orderId":"A-1","cents":6000}}}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 36, 'model_started', 1798678879428, '{"stepId":"0e0b0fe0235272bb56dee258","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 37, 'model_answered', 1798678879441, '{"stepId":"0e0b0fe0235272bb56dee258","model":"scripted","tookMs":0,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 38, 'reply_composed', 1798678879441, '{"replyId":"d574559552ea248601a27e88","turnId":"759a2440a58bfb3ed301c3e8","receipts":[{"actionId":"a1e54349e154c7dece4a15ad","kind":"done"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nDone: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 39, 'turn_ended', 1798678879441, '{"turnId":"759a2440a58bfb3ed301c3e8","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 1, 'ticket_opened', 1798678879587, '{"agent":"desk","principal":{"tenant":"acme","id":"holding","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 2, 'message_received', 1798678879587, '{"inputId":"4153093e4160d5c1f4e7740a","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 3, 'turn_started', 1798678879587, '{"turnId":"497c5f77a8d33ea08085c27d","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 4, 'model_started', 1798678879651, '{"stepId":"3066f66901cfc95757f37cc9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 5, 'model_answered', 1798678879657, '{"stepId":"3066f66901cfc95757f37cc9","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_6cc5d02635d3d9dda125c8e8"}]}');
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 6, 'call_proposed', 1798678879657, '{"callId":"6cc5d02635d3d9dda125c8e8","tool":"getOrder","digest":"b1b4a7bb68015f232226d29e1f50608f63bba9b436e8d8526e25a44bcc5d758b","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 7, 'lookup_allowed', 1798678879657, '{"callId":"6cc5d02635d3d9dda125c8e8","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 8, 'lookup_started', 1798678879737, '{"callId":"6cc5d02635d3d9dda125c8e8","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 9, 'lookup_succeeded', 1798678879741, '{"callId":"6cc5d02635d3d9dda125c8e8","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 10, 'model_started', 1798678879809, '{"stepId":"abca1256337160b5bea0d9af","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 11, 'model_answered', 1798678879828, '{"stepId":"abca1256337160b5bea0d9af","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"refund","arguments":"{\"orderId\":\"A-1\",\"cents\":6000}","id":"call_6fa9f34aff70c6f64d36c06c"}]}');
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 12, 'call_proposed', 1798678879828, '{"callId":"6fa9f34aff70c6f64d36c06c","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","kind":"action","spent":true,"version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 13, 'action_opened', 1798678879828, '{"actionId":"6fa9f34aff70c6f64d36c06c","tool":"refund","digest":"619bcb5e4093709a4b3a68c8a778234a580d0887ea81b5055ef144d47febb9f6","version":"1"}', '{"input":{"orderId":"A-1","cents":6000}}');
INSERT INTO cs_events VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 14, 'check_started', 1798678879914, '{"actionId":"6fa9f34aff70c6f64d36c06c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 8, 'check_started', 1798678880367, '{"actionId":"b9b6eba3b1c7f56acc8a90dd","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 1, 'ticket_opened', 1798678880541, '{"agent":"desk","principal":{"tenant":"acme","id":"draft","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 2, 'message_received', 1798678880541, '{"inputId":"09b46a31d026ea7803eaf874","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 3, 'turn_started', 1798678880541, '{"turnId":"c3b3d936ebafcad35d0f7cc0","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 12, 'model_started', 1798678880605, '{"stepId":"f0baaf795f880ff4a0c25900","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 13, 'model_answered', 1798678880634, '{"stepId":"f0baaf795f880ff4a0c25900","model":"scripted","tookMs":0,"version":"1"}', '{"text":"I have asked.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 14, 'reply_composed', 1798678880634, '{"replyId":"6bac7a8f98020e0418f8af94","turnId":"9c3f5edccbcc1e00174150ed","receipts":[{"actionId":"b9b6eba3b1c7f56acc8a90dd","kind":"waiting"}],"via":"journal","version":"1"}', '{"text":"I have asked.\n\nNot done yet, waiting for approval: Refund $60.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 15, 'turn_ended', 1798678880634, '{"turnId":"9c3f5edccbcc1e00174150ed","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 8, 'check_started', 1798678880681, '{"actionId":"07a2531fb03d6785fae1bef0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 9, 'action_judged', 1798678880755, '{"actionId":"07a2531fb03d6785fae1bef0","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":12,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 7, 'action_opened', 1798678880489, '{"actionId":"07a2531fb03d6785fae1bef0","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","version":"1"}', '{"input":{"orderId":"A-1","cents":500}}');
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 4, 'model_started', 1798678880696, '{"stepId":"61221753a5a20b679fc2ebd6","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 5, 'model_answered', 1798678880723, '{"stepId":"61221753a5a20b679fc2ebd6","model":"scripted","tookMs":0,"version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 6, 'reply_returned', 1798678880723, '{"stepId":"61221753a5a20b679fc2ebd6","reason":"unsupported_claim","version":"1"}', '{"findings":["No committed action supports \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 1, 'ticket_opened', 1798678880894, '{"agent":"desk","principal":{"tenant":"acme","id":"handover","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 2, 'message_received', 1798678880894, '{"inputId":"5cc4c804a0ed9a72daf53992","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 3, 'turn_started', 1798678880894, '{"turnId":"e5bf63b2ecd49414f309befe","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 4, 'model_started', 1798678881465, '{"stepId":"72a4d58818edcd7806c52330","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 5, 'model_answered', 1798678881490, '{"stepId":"72a4d58818edcd7806c52330","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_196771c6d616eedf872bfe37"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 6, 'call_proposed', 1798678881490, '{"callId":"196771c6d616eedf872bfe37","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 7, 'lookup_allowed', 1798678881490, '{"callId":"196771c6d616eedf872bfe37","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 8, 'lookup_started', 1798678881606, '{"callId":"196771c6d616eedf872bfe37","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 9, 'lookup_succeeded', 1798678881617, '{"callId":"196771c6d616eedf872bfe37","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 10, 'model_started', 1798678881687, '{"stepId":"76cb8765c036b1f4c3c7f678","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 11, 'model_answered', 1798678881696, '{"stepId":"76cb8765c036b1f4c3c7f678","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_f3ca4563714fbaf600923321"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 12, 'call_proposed', 1798678881696, '{"callId":"f3ca4563714fbaf600923321","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 13, 'lookup_allowed', 1798678881696, '{"callId":"f3ca4563714fbaf600923321","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 14, 'lookup_started', 1798678881750, '{"callId":"f3ca4563714fbaf600923321","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 15, 'lookup_succeeded', 1798678881753, '{"callId":"f3ca4563714fbaf600923321","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 16, 'model_started', 1798678881813, '{"stepId":"b2f816736bc07dc1389132e1","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 17, 'model_answered', 1798678881823, '{"stepId":"b2f816736bc07dc1389132e1","model":"scripted","tookMs":1,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_22c5cd387123cfc7b84cade3"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 18, 'call_proposed', 1798678881823, '{"callId":"22c5cd387123cfc7b84cade3","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 19, 'lookup_allowed', 1798678881823, '{"callId":"22c5cd387123cfc7b84cade3","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 20, 'lookup_started', 1798678881878, '{"callId":"22c5cd387123cfc7b84cade3","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 21, 'lookup_succeeded', 1798678881888, '{"callId":"22c5cd387123cfc7b84cade3","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 22, 'model_started', 1798678881929, '{"stepId":"5b399c283b1ca06493c201aa","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 23, 'model_answered', 1798678881933, '{"stepId":"5b399c283b1ca06493c201aa","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b5038701948cbd7596019b5a"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 24, 'call_proposed', 1798678881933, '{"callId":"b5038701948cbd7596019b5a","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 25, 'lookup_allowed', 1798678881933, '{"callId":"b5038701948cbd7596019b5a","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 26, 'lookup_started', 1798678882013, '{"callId":"b5038701948cbd7596019b5a","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 27, 'lookup_succeeded', 1798678882018, '{"callId":"b5038701948cbd7596019b5a","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 28, 'model_started', 1798678882115, '{"stepId":"40fc275ebfa8abc3fd85a6e9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 29, 'model_answered', 1798678882135, '{"stepId":"40fc275ebfa8abc3fd85a6e9","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_14f96144dcae8576403b689c"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 30, 'call_proposed', 1798678882135, '{"callId":"14f96144dcae8576403b689c","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 31, 'lookup_allowed', 1798678882135, '{"callId":"14f96144dcae8576403b689c","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 8, 'model_answered', 1798678880873, '{"stepId":"7f8feadddc8d3f9829607049","model":"scripted","tookMs":0,"version":"1"}', '{"text":"You will get $999.00.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 9, 'draft_held', 1798678880873, '{"draftId":"3fdcddbbf65056f78e7482dd","turnId":"c3b3d936ebafcad35d0f7cc0","reason":"unsupported_claim","version":"1"}', '{"text":"You will get $999.00.","findings":["No committed action supports \"You will get $999.00.\"","No record supports the amount $999.00"]}');
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 10, 'turn_ended', 1798678880873, '{"turnId":"c3b3d936ebafcad35d0f7cc0","outcome":"draft","reason":"unsupported_claim","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 11, 'reply_composed', 1798678880873, '{"replyId":"757066391fe657a409eb6a11","notice":"held","receipts":[],"via":"journal","version":"1"}', '{"text":"We have your message. A member of our team is checking the answer before it goes out."}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 10, 'check_started', 1798678880893, '{"actionId":"07a2531fb03d6785fae1bef0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 11, 'action_judged', 1798678880982, '{"actionId":"07a2531fb03d6785fae1bef0","policy":{"kind":"allow"},"verdict":"allow","rules":[],"resource":"2f5a79bbe1e975c04a0abdec","factsMs":0,"version":"1"}', '{"facts":{"status":"shipped","refundableCents":10000,"note":"internal"},"summary":"Refund $5.00 on A-1","origins":[]}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 12, 'effect_authorized', 1798678880982, '{"effectId":"07a2531fb03d6785fae1bef0","tool":"lostRefund","digest":"e7c1a72f3124854ac02444e3cdb1dd386baa737cba0e9d98fd8acf86fc1db96c","idempotencyKey":"cs_07a2531fb03d6785fae1bef0","claim":{"resource":"2f5a79bbe1e975c04a0abdec","position":1,"fingerprint":"b34d1d13678dd09920ef1986"},"usage":[],"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 13, 'effect_attempted', 1798678880982, '{"effectId":"07a2531fb03d6785fae1bef0","attempt":1,"sendBy":1798678885982,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 14, 'effect_in_doubt', 1798678881040, '{"effectId":"07a2531fb03d6785fae1bef0","attempt":1,"code":"adapter_or_tool_error","tookMs":0,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 15, 'effect_unknown', 1798678881040, '{"effectId":"07a2531fb03d6785fae1bef0","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 16, 'call_answered', 1798678881040, '{"callId":"07a2531fb03d6785fae1bef0","code":"unknown","version":"1"}', '{"result":{"ok":false,"code":"unknown"}}');
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 1, 'ticket_opened', 1798678881137, '{"agent":"desk","principal":{"tenant":"acme","id":"resolved","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 2, 'message_received', 1798678881137, '{"inputId":"a6462743d095adc390289d10","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 3, 'turn_started', 1798678881137, '{"turnId":"3de21a42cb7a5067df1f2765","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 4, 'model_started', 1798678881147, '{"stepId":"c7075380d3cbd80837132ca9","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 5, 'model_answered', 1798678881161, '{"stepId":"c7075380d3cbd80837132ca9","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_c7d01a6a79a9412f62e1cf3e"}]}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 6, 'call_proposed', 1798678881161, '{"callId":"c7d01a6a79a9412f62e1cf3e","tool":"getOrder","digest":"dbc5c447c00dc824fe4f42a1db5691e4200d853729838ee7ff0a7502e0d6d150","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 7, 'lookup_allowed', 1798678881161, '{"callId":"c7d01a6a79a9412f62e1cf3e","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 17, 'model_started', 1798678881186, '{"stepId":"e8e477cef9fb5d442dd39705","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 18, 'model_answered', 1798678881209, '{"stepId":"e8e477cef9fb5d442dd39705","model":"scripted","tookMs":3,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 19, 'reply_composed', 1798678881209, '{"replyId":"7b69c4ddc18eab9e43e66233","turnId":"8939d9e17a157f304821ab71","receipts":[{"actionId":"07a2531fb03d6785fae1bef0","kind":"unknown"}],"via":"journal","version":"1"}', '{"text":"Anything else?\n\nNot confirmed, we are checking whether it went through: Refund $5.00 on A-1"}');
INSERT INTO cs_events VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 20, 'turn_ended', 1798678881209, '{"turnId":"8939d9e17a157f304821ab71","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 4, 'model_started', 1798678881242, '{"stepId":"9ccc29bf15f09f20d06ec807","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 5, 'model_answered', 1798678881257, '{"stepId":"9ccc29bf15f09f20d06ec807","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"resolve","arguments":"{}","id":"call_ba60516bd9c7c6852b4aefeb"}]}');
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 6, 'call_proposed', 1798678881257, '{"callId":"ba60516bd9c7c6852b4aefeb","tool":"resolve","digest":"5d3849d42422a7a4ff513b6626609cf132f0de3bf0774c8ee1655fc6ac6295ea","spent":true,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 7, 'resolution_requested', 1798678881257, '{"how":"confirmed","source":"agent","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 8, 'call_answered', 1798678881257, '{"callId":"ba60516bd9c7c6852b4aefeb","code":"ok","version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 8, 'lookup_started', 1798678881306, '{"callId":"c7d01a6a79a9412f62e1cf3e","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 9, 'lookup_succeeded', 1798678881308, '{"callId":"c7d01a6a79a9412f62e1cf3e","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 1, 'ticket_opened', 1798678881334, '{"agent":"desk","principal":{"tenant":"acme","id":"long","scopes":["orders:read","refunds:write"]},"shadow":false,"version":""}', '{"context":{}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 2, 'message_received', 1798678881334, '{"inputId":"dda4e6c840577d3505fe81ba","version":"1"}', '{"id":"m-1","text":"Hello"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 3, 'turn_started', 1798678881334, '{"turnId":"fff5b6256db4399eb15fc7a4","cause":"message","today":"2026-12-31","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 9, 'model_started', 1798678881435, '{"stepId":"7689667b5eb8c4308744560b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 10, 'model_started', 1798678881446, '{"stepId":"06566d202bc1d49603fde1e7","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 10, 'model_answered', 1798678881447, '{"stepId":"7689667b5eb8c4308744560b","model":"scripted","tookMs":1,"version":"1"}', '{"text":"Goodbye.","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 11, 'reply_composed', 1798678881447, '{"replyId":"50aa1d5f3a673823221d75e6","turnId":"3de21a42cb7a5067df1f2765","receipts":[],"via":"journal","version":"1"}', '{"text":"Goodbye."}');
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 12, 'turn_ended', 1798678881447, '{"turnId":"3de21a42cb7a5067df1f2765","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 13, 'ticket_resolved', 1798678881447, '{"how":"confirmed","source":"agent","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 11, 'model_answered', 1798678881482, '{"stepId":"06566d202bc1d49603fde1e7","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"handoff","arguments":"{\"reason\":\"Asked for a person\"}","id":"call_8e6152f22f79affe4900ef93"}]}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 12, 'call_proposed', 1798678881482, '{"callId":"8e6152f22f79affe4900ef93","tool":"handoff","digest":"d5dd760661fbc687f03fed2079c17ed5984158b62ebdb2262a84839558268037","spent":false,"version":"1"}', '{}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 13, 'call_answered', 1798678881482, '{"callId":"8e6152f22f79affe4900ef93","code":"ok","final":true,"version":"1"}', '{"result":{"ok":true,"data":null}}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 14, 'turn_ended', 1798678881482, '{"turnId":"e5bf63b2ecd49414f309befe","outcome":"handoff_requested","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 15, 'handed_over', 1798678881482, '{"outcome":"handoff_requested","version":"1"}', '{"unknowns":[],"note":"Asked for a person"}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 16, 'reply_composed', 1798678881482, '{"replyId":"2297f9f7de761228b516bb2f","notice":"handed_over","receipts":[],"via":"journal","version":"1"}', '{"text":"A member of our team is taking over, and will answer you here."}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 32, 'lookup_started', 1798678882192, '{"callId":"14f96144dcae8576403b689c","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 33, 'lookup_succeeded', 1798678882203, '{"callId":"14f96144dcae8576403b689c","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 34, 'model_started', 1798678882282, '{"stepId":"9271522e43859ebc542e682b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 35, 'model_answered', 1798678882293, '{"stepId":"9271522e43859ebc542e682b","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_6e519f70750795b5891a335b"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 36, 'call_proposed', 1798678882293, '{"callId":"6e519f70750795b5891a335b","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 37, 'lookup_allowed', 1798678882293, '{"callId":"6e519f70750795b5891a335b","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 38, 'lookup_started', 1798678882354, '{"callId":"6e519f70750795b5891a335b","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 39, 'lookup_succeeded', 1798678882365, '{"callId":"6e519f70750795b5891a335b","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 40, 'model_started', 1798678882437, '{"stepId":"a0934a1a8dd66bbbc3ef88be","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 41, 'model_answered', 1798678882445, '{"stepId":"a0934a1a8dd66bbbc3ef88be","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_67790580f46a90a9ae091651"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 42, 'call_proposed', 1798678882445, '{"callId":"67790580f46a90a9ae091651","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 43, 'lookup_allowed', 1798678882445, '{"callId":"67790580f46a90a9ae091651","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 44, 'lookup_started', 1798678882509, '{"callId":"67790580f46a90a9ae091651","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 45, 'lookup_succeeded', 1798678882515, '{"callId":"67790580f46a90a9ae091651","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 46, 'model_started', 1798678882565, '{"stepId":"522d8329b6bd20a1878a6c57","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 47, 'model_answered', 1798678882569, '{"stepId":"522d8329b6bd20a1878a6c57","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_b98f89f9538a7a47530f867d"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 48, 'call_proposed', 1798678882569, '{"callId":"b98f89f9538a7a47530f867d","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 49, 'lookup_allowed', 1798678882569, '{"callId":"b98f89f9538a7a47530f867d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 50, 'lookup_started', 1798678882754, '{"callId":"b98f89f9538a7a47530f867d","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 51, 'lookup_succeeded', 1798678882763, '{"callId":"b98f89f9538a7a47530f867d","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 52, 'model_started', 1798678882823, '{"stepId":"26df043e7cbe62d8e0dcb7b3","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 53, 'model_answered', 1798678882828, '{"stepId":"26df043e7cbe62d8e0dcb7b3","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_3c3f012fd868b80015238954"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 54, 'call_proposed', 1798678882828, '{"callId":"3c3f012fd868b80015238954","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 55, 'lookup_allowed', 1798678882828, '{"callId":"3c3f012fd868b80015238954","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 56, 'lookup_started', 1798678882888, '{"callId":"3c3f012fd868b80015238954","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 57, 'lookup_succeeded', 1798678882894, '{"callId":"3c3f012fd868b80015238954","bytes":44,"synthetic":false,"truncated":false,"tookMs":0,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 58, 'model_started', 1798678882935, '{"stepId":"2078e1b635a945d03449aeca","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 59, 'model_answered', 1798678882946, '{"stepId":"2078e1b635a945d03449aeca","model":"scripted","tookMs":0,"version":"1"}', '{"text":"","calls":[{"name":"getOrder","arguments":"{\"orderId\":\"A-1\"}","id":"call_97d91d3a0d988404220fd904"}]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 60, 'call_proposed', 1798678882946, '{"callId":"97d91d3a0d988404220fd904","tool":"getOrder","digest":"89450e43e568f52fe8b4254a9d96e2054417a02eba842b444706876e786c1b49","kind":"lookup","spent":true,"version":"1"}', '{"input":{"orderId":"A-1"}}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 61, 'lookup_allowed', 1798678882946, '{"callId":"97d91d3a0d988404220fd904","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 62, 'lookup_started', 1798678883044, '{"callId":"97d91d3a0d988404220fd904","attempt":1,"version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 63, 'lookup_succeeded', 1798678883060, '{"callId":"97d91d3a0d988404220fd904","bytes":44,"synthetic":false,"truncated":false,"tookMs":1,"version":"1"}', '{"data":{"status":"shipped","refundableCents":10000},"source":"getOrder"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 64, 'model_started', 1798678883115, '{"stepId":"e1970e5632518cc22543559d","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 65, 'model_answered', 1798678883122, '{"stepId":"e1970e5632518cc22543559d","model":"scripted","tookMs":1,"version":"1"}', '{"text":"Anything else?","calls":[]}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 66, 'reply_composed', 1798678883122, '{"replyId":"bb5dc288e5064370eef6f925","turnId":"fff5b6256db4399eb15fc7a4","receipts":[],"via":"journal","version":"1"}', '{"text":"Anything else?"}');
INSERT INTO cs_events VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 67, 'turn_ended', 1798678883122, '{"turnId":"fff5b6256db4399eb15fc7a4","outcome":"replied","version":"1"}', NULL);
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 17, 'reply_composed', 1798678883213, '{"replyId":"3afdad58e49f014698b5db13","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"answers":1,"receipts":[],"via":"journal","version":"1"}', '{"text":"A person here."}');
INSERT INTO cs_events VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 18, 'input_answered', 1798678883213, '{"inputId":"ab7808a432d55091e27c8a91","kind":"reply","by":{"kind":"staff","tenant":"acme","id":"support-1","roles":["support"]},"token":"eyJhbGciOiJFZERTQSIsInR5cCI6ImNvdW50ZXJzaWduLW9yZGVyIiwia2lkIjoiN2VmMGZmOWUwODhiMjQwMmE3MWQ1OTI3In0.eyJ2ZXJiIjoicmVwbHkiLCJpZCI6ImFiNzgwOGE0MzJkNTUwOTFlMjdjOGE5MSIsInRpY2tldCI6ImFjbWUvVC1iYzJkZjRiOC0wNTBmLTRjZTktYWQwNC0yOGI3ZmM1MmNjZjYiLCJkZXRhaWxIYXNoIjoiOWUwZWRhMzI4ZTg5YjhmYWI1M2YzMTM1YTEyZTExMDk4NTA4NGIxMjQxNjgwZTI5NzZiMTQxMzg4ZWIxZjVmNCIsImFwcHJvdmVyIjp7ImtpbmQiOiJzdGFmZiIsInRlbmFudCI6ImFjbWUiLCJpZCI6InN1cHBvcnQtMSIsInJvbGVzIjpbInN1cHBvcnQiXX19.W4FkeliGCz9txBXmnzXKMQhI-lZHnSENcZVxFqpNxNB4RYGFGTeVnS9O1-1TzaFezGLng-E-VxXU-BhL8MaACw","result":"accepted","version":"1"}', NULL);
INSERT INTO cs_migrations VALUES ('journal');
INSERT INTO cs_migrations VALUES ('server');
INSERT INTO cs_migrations VALUES ('outbox');
INSERT INTO cs_migrations VALUES ('seals');
INSERT INTO cs_migrations VALUES ('lifecycle');
INSERT INTO cs_pause_history VALUES ('00000003759520330738 97ac2077-0b08-490b-8ac5-4956b16f9ac1', 'brisk', '', 'lostRefund', 'set', '{"by":"ops"}', 1798678883228);
INSERT INTO cs_pauses VALUES ('brisk', '', 'lostRefund', '{"by":"ops"}', 1798678883228);
INSERT INTO cs_refusals VALUES ('9fba63b703c619234f95e198', 'acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 'be0af21627286cbf58dfd18d', '[{"role":"lead","count":1}]', 1798678879207);
INSERT INTO cs_requests VALUES ('73e2a0abd149f8aa2cb5248a', 'acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 'acme', 'paid', 'refund', 'replaced', '0b042fbb93215d76c1f8ee15', 1798678879060, 3526678879060, 1798678879207);
INSERT INTO cs_requests VALUES ('12cc38804cf127d79956eb5b', 'acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 'acme', 'paid', 'refund', 'used', '015bde5b20dc261172d6eba0', 1798678879207, 3526678879060, 1798678879207);
INSERT INTO cs_requests VALUES ('66f001c88f3d3a4e7520fa48', 'acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 'acme', 'holding', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798678879932, 3526678879932, NULL);
INSERT INTO cs_requests VALUES ('01bb60d5613e65c54c2e2374', 'acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 'acme', 'waiting', 'refund', 'open', '0b042fbb93215d76c1f8ee15', 1798678880410, 3526678880410, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-c7268a8e-09d5-4b5c-a1fb-0dc5d2d5761e', 'acme', 'T-c7268a8e-09d5-4b5c-a1fb-0dc5d2d5761e', 'desk', 'cancelled', 'closed', 'cancelled', NULL, 0, 0, 0, 1798678877090, 1798678877311, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-b337b170-20fd-49d4-9f2a-78552076fd44', 'acme', 'T-b337b170-20fd-49d4-9f2a-78552076fd44', 'desk', 'paid', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798678877508, 1798678879441, 3526678879441, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 'acme', 'T-cc7f63e4-e202-4244-9e8f-ecb1b117dd34', 'desk', 'holding', 'waiting_for_approver', NULL, NULL, 0, 0, 0, 1798678879587, 1798678879932, 3526678879828, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-eeb84631-232e-4046-b7c7-5441e4e9941e', 'acme', 'T-eeb84631-232e-4046-b7c7-5441e4e9941e', 'brisk', 'waiting', 'waiting_for_approver', 'replied', NULL, 0, 0, 0, 1798678880159, 1798678880634, 3526678880410, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-b9110438-69a3-4236-a75d-4236510cf10e', 'acme', 'T-b9110438-69a3-4236-a75d-4236510cf10e', 'desk', 'draft', 'waiting_for_approver', 'draft', 'unsupported_claim', 0, 0, 0, 1798678880541, 1798678880873, 3526678880873, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 'acme', 'T-d8a1f526-67eb-4c88-96c6-6506ccd083b6', 'desk', 'unknown', 'waiting_for_staff', 'replied', NULL, 0, 0, 0, 1798678880350, 1798678881209, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-14280f91-d82c-4373-9c45-2a75530e0956', 'acme', 'T-14280f91-d82c-4373-9c45-2a75530e0956', 'desk', 'resolved', 'resolved', 'replied', NULL, 0, 0, 0, 1798678881137, 1798678881447, NULL, NULL, NULL, NULL, NULL, NULL, 0, 'confirmed', NULL);
INSERT INTO cs_tickets VALUES ('acme/T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 'acme', 'T-31fd1d26-37a7-4bf3-9aca-a74766fbf671', 'desk', 'long', 'waiting_for_customer', 'replied', NULL, 0, 0, 0, 1798678881334, 1798678883122, 3526678883122, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO cs_tickets VALUES ('acme/T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 'acme', 'T-bc2df4b8-050f-4ce9-ad04-28b7fc52ccf6', 'desk', 'handover', 'with_people', 'handoff_requested', NULL, 0, 0, 0, 1798678880894, 1798678883213, NULL, NULL, NULL, 'handoff_requested', NULL, NULL, 0, NULL, NULL);
INSERT INTO cs_usage VALUES ('353113649943deba04a64e72', 1, 'a1e54349e154c7dece4a15ad', 1, 0, 1798678879351);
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
CREATE INDEX cs_tickets_by_id ON cs_tickets USING btree (id);
CREATE INDEX cs_tickets_by_status ON cs_tickets USING btree (status, created_at, ticket);
CREATE INDEX cs_tickets_by_tenant ON cs_tickets USING btree (tenant, created_at, ticket);
CREATE INDEX cs_tickets_by_tenant_status ON cs_tickets USING btree (tenant, status, created_at, ticket);
CREATE INDEX cs_tickets_changed ON cs_tickets USING btree (updated_at);
CREATE INDEX cs_tickets_newest ON cs_tickets USING btree (created_at, ticket);
CREATE INDEX cs_tickets_waiting_on ON cs_tickets USING btree (waiting_on) WHERE (waiting_on IS NOT NULL);
CREATE INDEX cs_usage_by_effect ON cs_usage USING btree (effect);
CREATE INDEX cs_usage_in_window ON cs_usage USING btree (counter, at);
