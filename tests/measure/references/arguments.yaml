# A right reply to each case: its text, or its call. Model-written.
arguments-001: {"tool": "filesystem.move_file", "args": {"source": "~/Desktop/Q1 Board Pack.pptx", "destination": "~/Work/Slides"}}
arguments-002: {"tool": "calendar.list_events", "args": {"start_date": "2031-03-05"}}
arguments-003: {"tool": "calendar.create_event", "args": {"title": "Design review", "start": "2031-03-12T10:00:00", "duration_minutes": 45, "location": "Room B", "attendees": ["ana@example.com", "raj@example.com"]}}
arguments-004: {"tool": "filesystem.search_files", "args": {"pattern": "*.py", "path": "~/code", "limit": 10}}
arguments-005: {"tool": "clipboard.read", "args": {}}
arguments-006: {"tool": "filesystem.read_file", "args": {"path": "/var/log/backup/nightly.2031-02-28.log"}}
arguments-007: {"tool": "task.create_task", "args": {"title": "parking permit", "due_date": "2031-03-07"}}
arguments-008: {"tool": "email.send_message", "args": {"to": ["li@example.com"], "cc": ["tom@example.com"], "subject": "Keys", "body": "They are at reception"}}
arguments-009: {"tool": "security.find_duplicate_files", "args": {"path": "~/Videos", "min_size_mb": 2.5}}
arguments-010: {"tool": "filesystem.write_file", "args": {"path": "todo.txt", "content": "buy stamps", "mode": "append"}}
arguments-011: {"tool": "filesystem.create_folder", "args": {"path": "~/Documents/Finance/Tax Year 2030"}}
arguments-012: {"tool": "calendar.create_event", "args": {"title": "Dentist", "start": "2031-03-06T14:30:00"}}
arguments-013: {"tool": "task.create_task", "args": {"title": "Order toner", "due_date": "2031-03-20", "priority": "high", "tags": ["office", "supplies"]}}
arguments-014: {"tool": "task.list_tasks", "args": {"status": "done", "tag": "garden"}}
arguments-015: {"tool": "task.update_task", "args": {"task_id": "T-17", "status": "done"}}
arguments-016: {"tool": "filesystem.move_file", "args": {"source": "~/Scans/img_0042.png", "destination": "~/Scans/passport.png"}}
arguments-017: {"tool": "calendar.list_events", "args": {"start_date": "2031-04-01", "end_date": "2031-04-30"}}
arguments-018: {"tool": "document.merge_pdfs", "args": {"paths": ["cover.pdf", "body.pdf", "annex.pdf"], "output_path": "all.pdf"}}
arguments-019: {"tool": "document.extract_text", "args": {"path": "manual.pdf", "pages": [3, 4, 6]}}
arguments-020: {"tool": "filesystem.delete_file", "args": {"path": "old-keys.txt", "permanent": true}}
arguments-021: {"tool": "filesystem.get_metadata", "args": {"path": "D:/Video/Summer Trip/day 2.mp4"}}
arguments-022: {"tool": "task.update_task", "args": {"task_id": "T-31", "due_date": "2031-03-18"}}
arguments-023: {"tool": "data.summarize_column", "args": {"path": "sales.csv", "column": "amount", "statistic": "average", "group_by": "region"}}
arguments-024: {"tool": "system.list_processes", "args": {"sort_by": "memory", "limit": 3}}
arguments-025: {"tool": "ocr.read_image", "args": {"path": "menu.jpg", "language": "fr"}}
arguments-026: {"tool": "filesystem.delete_file", "args": {"path": "~/Downloads/invoice (copy 2).pdf"}}
arguments-027: {"tool": "audit.list_actions", "args": {"since": "2031-02-01", "until": "2031-02-28"}}
arguments-028: {"tool": "document.fill_form", "args": {"path": "claim.pdf", "fields": {"name": "Ida Berg", "city": "Bergen"}, "output_path": "done.pdf"}}
arguments-029: {"tool": "email.search_messages", "args": {"sender": "kim@example.com", "unread_only": true}}
arguments-030: {"tool": "system.get_info", "args": {}}
arguments-031: {"tool": "document.compare_versions", "args": {"old_path": "~/Legal/Flat/lease_v3.docx", "new_path": "~/Legal/Flat/lease_v4.docx"}}
arguments-032: {"tool": "calendar.update_event", "args": {"event_id": "E-8", "start": "2031-03-04T10:30:00"}}
arguments-033: {"tool": "data.insert_rows", "args": {"database": "shop.db", "table": "parts", "rows": [{"sku": "K-9", "qty": 12, "price": 4.75}]}}
arguments-034: {"tool": "security.scan_personal_data", "args": {"path": "~/Exports", "kinds": ["card", "phone"]}}
arguments-035: {"tool": "calendar.cancel_event", "args": {"event_id": "E-40", "notify": false}}
arguments-036: {"tool": "security.encrypt_file", "args": {"path": "~/Privat/Verträge/Müller & Söhne.pdf"}}
arguments-037: {"tool": "email.search_messages", "args": {"since": "2031-02-27"}}
arguments-038: {"tool": "calendar.create_event", "args": {"title": "Yoga", "start": "2031-03-10T18:00:00", "repeat": {"frequency": "weekly", "count": 6}}}
arguments-039: {"tool": "calendar.find_free_slots", "args": {"date": "2031-03-11", "duration_minutes": 90, "window": {"start": "13:00", "end": "17:00"}}}
arguments-040: {"tool": "document.convert_format", "args": {"path": "notes.md", "format": "docx"}}
arguments-041: {"tool": "filesystem.list_dir", "args": {"path": "~/Projects/atlas/docs/api"}}
arguments-042: {"tool": "calendar.find_free_slots", "args": {"date": "2031-03-31", "duration_minutes": 45}}
arguments-043: {"tool": "email.save_draft", "args": {"to": ["eva@example.com"], "subject": "Quote", "body": "See attached", "attachments": ["quote.pdf"]}}
arguments-044: {"tool": "data.remove_duplicates", "args": {"path": "members.csv", "columns": ["email"], "keep": "last"}}
arguments-045: {"tool": "system.take_screenshot", "args": {}}
arguments-046: {"tool": "filesystem.copy_file", "args": {"source": "~/.config/editor/settings.json", "destination": "~/.config/editor/settings.json.bak"}}
arguments-047: {"tool": "task.daily_briefing", "args": {"date": "2031-03-10"}}
arguments-048: {"tool": "document.create_pdf", "args": {"content": "Lift out of order", "output_path": "sign.pdf", "title": "Notice", "page": {"size": "a4", "landscape": true}}}
arguments-049: {"tool": "security.scan_secrets", "args": {"path": "~/repo", "min_severity": "medium"}}
arguments-050: {"tool": "filesystem.list_dir", "args": {"path": "~/Music", "recursive": true}}
arguments-dev-001: {"tool": "ocr.read_image", "args": {"path": "~/Pictures/Office/white board 3.jpg"}}
arguments-dev-002: {"tool": "calendar.list_events", "args": {"start_date": "2031-03-01", "end_date": "2031-03-02"}}
arguments-dev-003: {"tool": "audit.export_report", "args": {"since": "2031-01-06", "until": "2031-01-17", "output_path": "log.csv", "format": "csv"}}
arguments-dev-004: {"tool": "data.read_spreadsheet", "args": {"path": "plan.xlsx", "sheet": "Costs", "limit": 12}}
arguments-dev-005: {"tool": "system.list_plugins", "args": {}}
arguments-dev-006: {"tool": "security.decrypt_file", "args": {"path": "/mnt/vault/hr/pay.xlsx.enc", "output_path": "/tmp/out/pay.xlsx"}}
arguments-dev-007: {"tool": "calendar.create_event", "args": {"title": "Night release", "start": "2031-03-04T22:45:00"}}
arguments-dev-008: {"tool": "calendar.update_event", "args": {"event_id": "E-21", "title": "Budget talk", "duration_minutes": 50, "location": "Annex"}}
arguments-dev-009: {"tool": "audit.list_actions", "args": {"server": "calendar", "status": "failed"}}
arguments-dev-010: {"tool": "ocr.extract_fields", "args": {"path": "slip.jpg", "kind": "receipt"}}
arguments-dev-011: {"tool": "meeting.transcribe_audio", "args": {"path": "~/Clients/O'Neill/Audio/kick-off.m4a"}}
arguments-dev-012: {"tool": "task.update_task", "args": {"task_id": "T-6", "due_date": "2031-12-31"}}
arguments-dev-013: {"tool": "meeting.write_minutes", "args": {"path": "board.txt", "detail": "full", "output_path": "board.md"}}
arguments-dev-014: {"tool": "knowledge.index_folder", "args": {"path": "~/Papers", "extensions": ["pdf", "md"]}}
arguments-dev-015: {"tool": "document.rewrite_text", "args": {"text": "gimme the numbers asap", "style": "formal"}}
