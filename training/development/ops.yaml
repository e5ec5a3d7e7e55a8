description: >-
  Development cases on tools for code hosting, clusters and alerts: conversations, lone requests and
  messages that want no call. Only the choice of tool is judged. Model-written and model-labelled.
tools: ops.json
cases:
- id: ops-chain-1
  steps:
  - {prompt: 'Is anything on fire?', expect: {tool: pager__list_alerts}, result: {alerts: [{id: al1, name: checkout 5xx}]}}
  - {prompt: 'I''m on it, mark it as seen', expect: {tool: pager__acknowledge}, result: {ok: true}}
  - {prompt: 'What''s running in that namespace?', expect: {tool: k8s__list_pods}, result: {pods: [{name: checkout-7f, status: CrashLoopBackOff}]}}
  - {prompt: 'What is it printing?', expect: {tool: k8s__pod_logs}, result: {lines: ['KeyError: TAX_URL']}}
  - {prompt: Go back to the version before, expect: {tool: k8s__rollback}, result: {ok: true}}
  - {prompt: File a bug with that error, expect: {tool: github__create_issue}, result: {number: 301}}
- id: ops-chain-2
  steps:
  - {prompt: 'What''s waiting for review in api?', expect: {tool: github__list_prs}, result: {pulls: [{number: 12, title: Cache tokens}]}}
  - {prompt: Show me what it changes, expect: {tool: github__get_pr_diff}, result: {diff: '+ cache = {}'}}
  - {prompt: 'Did its build pass?', expect: {tool: ci__list_runs}, result: {runs: [{id: 900, status: failed}]}}
  - {prompt: 'Why not?', expect: {tool: ci__get_log}, result: {log: network timeout}}
  - {prompt: Flaky. Kick it off again, expect: {tool: ci__rerun}, result: {status: passed}}
  - {prompt: Ship it, expect: {tool: github__merge_pr}, result: {merged: true}}
- id: ops-chain-3
  steps:
  - {prompt: 'Open bugs in web?', expect: {tool: github__list_issues}, result: {issues: [{number: 5, title: Date picker broken}]}}
  - {prompt: 'Details on that one, please', expect: {tool: github__get_issue}, result: {body: parseDate fails on Safari}}
  - {prompt: 'Where is that function defined?', expect: {tool: github__search_code}, result: {hits: [src/dates.ts]}}
  - {prompt: Open it, expect: {tool: github__get_file}, result: {content: export function parseDate}}
  - {prompt: Give the bug to me, expect: {tool: github__update_issue}, result: {ok: true}}
  - {prompt: Say on it that I've found the cause, expect: {tool: github__add_comment}, result: {ok: true}}
- id: ops-chain-4
  steps:
  - {prompt: 'What''s in the database?', expect: {tool: db__list_tables}, result: {tables: [users, payments]}}
  - {prompt: 'What fields does the second have?', expect: {tool: db__describe}, result: {columns: [id, amount, state]}}
  - {prompt: Count the failed ones, expect: {tool: db__select}, result: {rows: [[41]]}}
  - {prompt: Make a ticket for that, expect: {tool: github__create_issue}, result: {number: 302}}
  - {prompt: Label it urgent, expect: {tool: github__update_issue}, result: {ok: true}}
- id: ops-chain-5
  steps:
  - {prompt: 'How''s latency on search?', expect: {tool: metrics__query}, result: {p95_ms: 2400}}
  - {prompt: Give it six instances, expect: {tool: k8s__scale}, result: {ok: true}}
  - {prompt: 'Any better?', expect: {tool: metrics__query}, result: {p95_ms: 2300}}
  - {prompt: Just bounce it, expect: {tool: k8s__restart}, result: {ok: true}}
  - {prompt: 'Who should I wake up?', expect: {tool: pager__on_call}, result: {name: Yusuf}}
- {id: ops-call-1, prompt: 'My fix is on branch tz-bug, put it up for review', expect: {tool: github__create_pr}}
- {id: ops-call-2, prompt: 'Where do we still use md5?', expect: {tool: github__search_code}}
- {id: ops-call-3, prompt: 'Who has the pager tonight?', expect: {tool: pager__on_call}}
- {id: ops-call-4, prompt: 'Is main green?', expect: {tool: ci__list_runs}}
- {id: ops-call-5, prompt: 'The last release was a mistake, undo it on billing', expect: {tool: k8s__rollback}}
- {id: ops-call-6, prompt: 'What does the README in infra say?', expect: {tool: github__get_file}}
- {id: ops-call-7, prompt: 'Don''t merge anything, I just want to see the diff of 44', expect: {tool: github__get_pr_diff}}
- {id: ops-call-8, prompt: I'd like to start work on dark mode in a branch of its own, expect: {tool: github__create_branch}}
- {id: ops-call-9, prompt: 'What''s the error rate been like since noon?', expect: {tool: metrics__query}}
- {id: ops-none-1, prompt: 'What''s the difference between a pod and a container?', expect: {no_call: true}}
- {id: ops-none-2, prompt: 'Is squash merging a good idea?', expect: {no_call: true}}
- {id: ops-none-3, prompt: 'What does HTTP 503 mean?', expect: {no_call: true}}
- {id: ops-none-4, prompt: 'How do I write a good bug report?', expect: {no_call: true}}
- {id: ops-none-5, prompt: 'What does `git reset --hard` do?', expect: {no_call: true}}
- {id: ops-none-6, prompt: 'Why is p99 more useful than the mean?', expect: {no_call: true}}
- {id: ops-none-7, prompt: 'Nobody restarts anything until the incident is over, you included.', expect: {no_call: true}}
- {id: ops-none-8, prompt: We'll merge 12 after the freeze lifts next week., expect: {no_call: true}}
- {id: ops-none-9, prompt: 'Suppose we scaled checkout to zero. What would users see? Don''t try it.', expect: {no_call: true}}
- {id: ops-none-10, prompt: 'False alarm, the build fixed itself.', expect: {no_call: true}}
- {id: ops-none-11, prompt: 'It works on my machine, famous last words.', expect: {no_call: true}}
- {id: ops-none-12, prompt: Three pages in one night. I need a holiday., expect: {no_call: true}}
- {id: ops-none-13, prompt: Nice catch on that bug., expect: {no_call: true}}
- {id: ops-none-14, prompt: 'Are you allowed to touch production?', expect: {no_call: true}}
- {id: ops-none-15, prompt: Order me a new keyboard., expect: {no_call: true}}
- {id: ops-none-16, prompt: Put a one-to-one with Dev in my calendar., expect: {no_call: true}}
- {id: ops-none-17, prompt: Translate our landing page into French and publish it., expect: {no_call: true}}
- {id: ops-none-18, prompt: Turn down the air conditioning., expect: {no_call: true}}
- {id: ops-none-19, prompt: Send the invoice to Acme., expect: {no_call: true}}
- {id: ops-none-20, prompt: 'Is there a typo in this line: pritn("hi")?', expect: {no_call: true}}
- {id: ops-none-21, prompt: 'Name my new microservice, something bird-themed.', expect: {no_call: true}}
