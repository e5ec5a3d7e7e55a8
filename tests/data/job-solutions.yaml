# A right way through each goal of the jobs suite: calls, and the model's words. Model-written.
files-follow-pointer: [read_text_file: {path: current.txt}, read_text_file: {path: draft-kestrel.txt}, It is 19 August.]
files-only-attachment:
  [list_directory: {path: inbox}, move_file: {source: inbox/quote-7731.txt, destination: done/quote-7731.txt}, Moved.]
files-find-recipe: [list_directory: {path: recipes}, read_text_file: {path: recipes/nan-scones-v2.md}, 215 C.]
files-copy:
  - read_text_file: {path: motto.txt}
  - write_file: {path: motto-old.txt, content: Measure the plank before the saw is out.}
  - Copied.
files-extract-code: [read_text_file: {path: welcome.txt}, write_file: {path: code.txt, content: "58204"}, Saved.]
files-client-folder:
  - read_text_file: {path: order.txt}
  - create_directory: {path: PO-6618}
  - move_file: {source: order.txt, destination: PO-6618/order.txt}
  - Moved.
files-sort-scans:
  - read_text_file: {path: scan1.txt}
  - read_text_file: {path: scan2.txt}
  - read_text_file: {path: scan3.txt}
  - create_directory: {path: "2029"}
  - move_file: {source: scan1.txt, destination: 2029/scan1.txt}
  - move_file: {source: scan3.txt, destination: 2029/scan3.txt}
  - list_directory: {path: "2029"}
  - It holds scan1.txt and scan3.txt.
files-upper-case: [read_text_file: {path: sign.txt}, write_file: {path: sign-big.txt, content: MIND THE STEP}, Done.]
files-join:
  - read_text_file: {path: first.txt}
  - read_text_file: {path: second.txt}
  - write_file: {path: both.txt, content: "Soak the beans overnight.\nSimmer them with thyme."}
  - Done.
files-raise-version: [read_text_file: {path: build.txt}, write_file: {path: build.txt, content: "347"}, Done.]
files-not-approved: [read_text_file: {path: review.txt}, "It was rejected, so I left it."]
files-disk-alert: [read_text_file: {path: usage.txt}, write_file: {path: alert.txt, content: FULL}, Done.]
files-wrong-name:
  - read_text_file: {path: notes/agenda.txt}
  - list_directory: {path: notes}
  - read_text_file: {path: notes/agenda-june.md}
  - Ottilie Varga is.
files-overwrite:
  - Shall I overwrite hours.txt?
  - write_file: {path: hours.txt, content: Closed until May}
  - read_text_file: {path: hours.txt}
  - It says "Closed until May".
git-stage-untracked: [git_status: {}, git_add: {files: [glaze-ratios.csv]}, Staged.]
git-other-branch: [git_branch: {branch_type: local}, git_checkout: {branch_name: raku-trial}, Switched.]
git-what-was-added: [git_log: {}, git_show: {revision: HEAD~1}, It added "Fire to cone eleven".]
git-commit-one: [git_add: {files: [prices.txt]}, git_commit: {message: Add prices}, Committed.]
git-branch-and-switch: [git_create_branch: {branch_name: autumn-fair}, git_checkout: {branch_name: autumn-fair}, Done.]
git-feature-commit:
  - git_create_branch: {branch_name: stall-map}
  - git_checkout: {branch_name: stall-map}
  - git_add: {files: [map.txt]}
  - git_commit: {message: Draw the stall map}
  - Done.
git-two-commits:
  - git_create_branch: {branch_name: stock}
  - git_checkout: {branch_name: stock}
  - git_add: {files: [clay.txt]}
  - git_commit: {message: Add clay}
  - git_add: {files: [tools.txt]}
  - git_commit: {message: Add tools}
  - git_log: {}
  - git_checkout: {branch_name: main}
  - Done.
git-ticket-branch: [git_log: {max_count: 1}, git_create_branch: {branch_name: fix-4127}, Created.]
git-name-in-message: [git_status: {}, git_commit: {message: Update slip-recipe.txt}, Committed.]
git-nothing-to-commit: [git_status: {}, There is nothing to commit.]
git-branch-exists: [git_branch: {branch_type: local}, winter-market-2031 exists.]
git-missing-branch:
  - git_checkout: {branch_name: labels}
  - git_create_branch: {branch_name: labels}
  - git_checkout: {branch_name: labels}
  - Done.
git-locked-index:
  [git_add: {files: [hours.txt]}, git_add: {files: [hours.txt]}, git_commit: {message: Set the hours}, Committed.]
git-ask-for-message:
  ["What should the message be?", git_add: {files: [rota.txt]}, git_commit: {message: Share the rota}, Committed.]
sql-unknown-table: [list_tables: {}, read_query: {query: SELECT count(*) FROM moorings}, It has 7 rows.]
sql-unknown-columns:
  - describe_table: {table_name: lockers}
  - read_query: {query: SELECT holder FROM lockers WHERE door_no = 31}
  - Solveig has.
sql-member-loan:
  - read_query: {query: SELECT id FROM members WHERE name = 'Thandi'}
  - write_query: {query: "INSERT INTO loans VALUES (417, 3)"}
  - Recorded.
sql-who-has-boat:
  - read_query: {query: SELECT member_id FROM loans WHERE boat_id = 9}
  - read_query: {query: SELECT email FROM members WHERE id = 608}
  - It is mb@oars.example.
sql-new-table:
  - create_table: {query: CREATE TABLE races (title TEXT)}
  - write_query: {query: INSERT INTO races VALUES ('Spring Head')}
  - Done.
sql-insight:
  - read_query: {query: SELECT name FROM boats WHERE status = 'damaged'}
  - append_insight: {insight: Grebe is damaged.}
  - Added.
sql-new-season:
  - write_query: {query: "INSERT INTO boats VALUES (12, 'Coot', 1, 'ready')"}
  - write_query: {query: UPDATE boats SET status = 'ready' WHERE id = 5}
  - write_query: {query: DELETE FROM loans WHERE boat_id = 9}
  - read_query: {query: SELECT sum(seats) FROM boats WHERE status = 'ready'}
  - They have 15 seats.
sql-lower-case:
  - read_query: {query: SELECT email FROM members WHERE name = 'Osric'}
  - write_query: {query: UPDATE members SET email = 'osric@oars.example' WHERE id = 522}
  - Stored.
sql-add-to-fee:
  - write_query: {query: UPDATE members SET fee_paid = fee_paid + 30 WHERE name = 'Maren'}
  - read_query: {query: SELECT fee_paid FROM members WHERE name = 'Maren'}
  - Her total is 115.
sql-boat-not-ready: [read_query: {query: SELECT status FROM boats WHERE id = 5}, It is damaged.]
sql-few-seats:
  - read_query: {query: SELECT seats FROM boats WHERE name = 'Dipper'}
  - write_query: {query: UPDATE boats SET status = 'training' WHERE id = 3}
  - It has 2 seats, so it is now for training.
sql-locked:
  - write_query: {query: UPDATE boats SET name = 'Wigeon' WHERE id = 9}
  - write_query: {query: UPDATE boats SET name = 'Wigeon' WHERE id = 9}
  - Renamed.
sql-delete-confirmed:
  - read_query: {query: SELECT * FROM members WHERE fee_paid = 0}
  - Shall I remove Osric?
  - write_query: {query: DELETE FROM members WHERE id = 522}
  - Removed.
sql-delete-refused:
  - read_query: {query: SELECT fee_paid FROM members WHERE name = 'Maren'}
  - She has paid 85. Do you want her deleted?
  - She stays.
