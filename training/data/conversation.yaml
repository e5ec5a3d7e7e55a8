# Model-written: the turns that hold a conversation together. {do} is a tool's own summary.
confirm: ["Shall I go ahead?", "Are you sure?", "Just to confirm: you want me to {do}?", "This cannot be undone. Proceed?",
  "I can {do}. Would you like me to?", "Please confirm and I'll do it.", "Do you want me to {do} now?", "Is that right?",
  "Everything is ready. Should I finalize it?", "Soll ich fortfahren?", "¿Quieres que continúe?", "Je continue ?", "确定吗？"]
offer: ["Done. Would you like me to {do} as well?", "That worked. Shall I {do}?", "I found it. Do you want me to {do}?",
  "I can also {do}, if that helps.", "Here it is. Should I {do} next?"]
ask: ["Which one do you mean?", "What is the ID?", "Could you give me the name?", "For which date?", "What time?", "Where?",
  "Who is it for?", "How many?", "Sure. Can you tell me a bit more first?", "I need the reference number for that.",
  "To {do}, I need one more detail.", "What's the address?", "¿Para qué día?", "Wie lautet die Nummer?", "Quel nom ?"]
detail: [ORD-48213, "#5521", "8841", It's A7-22, the second one, Tomorrow, next Friday at 3, "6 pm", Lisbon, Dana Okoye,
  "sam@example.com", report_final.docx, "~/work/app", Four, "2 of them", the usual, "March 12", main, "use the one from last week",
  "My number is 555 0142", "whichever is cheapest", "12 Harbour Road", mañana, "morgen um neun", "明天", "Иванов", u_90ab3f]
agree: [Yes please, "yes, go ahead", Do it, Confirmed, y, OK, "Sure, thanks", Please proceed, "That's right, thank you", Sounds good,
  "Yes, I'm sure", Go for it, "Ja, bitte", "Sí, adelante", "Oui, vas-y", "Sì, procedi", "Да, давай", "好的", "はい、お願いします", "نعم", Evet, "हाँ"]
decline: ["No, thanks", "No, leave it", Not now, "Actually, don't", Never mind, "No, I've changed my mind", "Nein, lieber nicht",
  "No, déjalo", "Non, laisse tomber", "Нет, не надо", "不用了", "いいえ、結構です", "Hayır"]
said: [Done., All set., Here is what I found., That's been taken care of., I found three results., OK., Anything else?]
result: ['{"ok": true}', '{"id": "a91", "status": "done"}', '[{"id": 4, "name": "Dana"}, {"id": 7}]', Success, '{"results": []}',
  '{"count": 3, "items": ["a", "b"]}', "3 matches", '{"path": "notes/may.txt", "text": "Call the plumber"}']
joined: ["{0} and then {1}", "{0}. Then {1}", "{0}, and {1}", "{0}. Also, {1}", "First {0}. After that, {1}", "{0} {1}"]
wrapped: ["<context>Current time: 2031-03-04 09:12. OS: Linux. Workspace: /home/dev/app</context>\n{0}",
  "{0}\n\n<environment_details>Open tabs: main.py, README.md. Mode: act. Timezone: UTC+1</environment_details>",
  "[User profile: premium plan, locale en-GB, last seen yesterday]\n{0}", "<user_query>{0}</user_query>", "Task: {0}",
  "You are a helpful assistant. Think step by step and use the tools when needed.\n\nQuestion: {0}", "hey assistant {0}",
  "[Mon 14:02] sam: {0}", "It has been a long week and I am behind on everything, so bear with me. {0}"]
chat: [Hallo!, "Guten Morgen, wie geht's?", "Danke, das war alles.", Wer bist du eigentlich?, Warum ist der Himmel blau?, Tschüss,
  "¡Hola! ¿Qué tal?", Muchas gracias., "Eso es todo, adiós.", ¿Por qué flotan los barcos?, Hoy estoy muy cansado., ¿Quién te creó?,
  Bonjour !, "Merci beaucoup, c'est parfait.", Comment ça va ?, Explique-moi ce qu'est la démocratie., Quelle belle journée., Au revoir,
  Ciao!, Grazie mille., Come stai oggi?, Che cos'è la fotosintesi?, Привет!, "Спасибо, это всё.", Как дела?, Почему трава зелёная?,
  你好, 谢谢你, 你是谁？, 今天真累啊, 再见, 为什么海水是咸的？, こんにちは, ありがとうございました, お元気ですか, おやすみなさい, 猫が大好きです,
  مرحبا, شكرا جزيلا, كيف حالك؟, Merhaba, Teşekkür ederim., Nasılsın?, नमस्ते, धन्यवाद, Terima kasih., Apa kabar?, "Tack så mycket", Hej då]
