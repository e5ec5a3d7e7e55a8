# Model-written: requests in other languages, for kinds of tool in kinds/. Dutch, Polish and Korean stay unseen.
current weather: ¿Qué tiempo hace en Sevilla? | Ist es gerade kalt draußen? | Il pleut à Nantes en ce moment ? | Che tempo fa fuori? | Сколько градусов на улице? | 现在外面热不热 | 今の大阪の天気は？ | Ankara'da hava nasıl? | كيف الطقس في عمان الآن؟ | दिल्ली में अभी मौसम कैसा है
weather forecast: ¿Necesitaré paraguas el sábado? | Wie wird das Wetter morgen? | Va-t-il neiger ce week-end ? | Previsioni per la prossima settimana a Bari | Будет ли завтра дождь? | 明天会下雨吗 | 週末は晴れますか | Besok cuacanya bagaimana? | क्या कल बारिश होगी
set alarm: Despiértame a las seis y media | Weck mich morgen um sieben | Mets un réveil à 5 h 45 | Svegliami alle otto | Поставь будильник на семь утра | 明早六点叫我起床 | 7時にアラームをかけて | Sabah altıya alarm kur | أيقظني في السادسة صباحا | सुबह पाँच बजे का अलार्म लगाओ
set timer: Avísame en diez minutos, que tengo pasta al fuego | Timer auf drei Minuten | Lance un minuteur de vingt minutes | Conta un quarto d'ora | Засеки пять минут | 倒计时八分钟 | タイマーを3分にセットして | Sätt en timer på tolv minuter
create reminder: Recuérdame llamar a mamá esta tarde | Erinnere mich um drei an die Tabletten | Rappelle-moi d'arroser les plantes | Ricordami di pagare la bolletta | Напомни завтра забрать посылку | 提醒我下午交报告 | 明日ゴミ出しをリマインドして | ذكرني بشراء الخبز | मुझे शाम को दवा लेने की याद दिलाना
cancel reminder: Quita el recordatorio del dentista | Die Erinnerung für heute Abend brauche ich nicht mehr | Supprime mon rappel de midi | Cancella il promemoria | Отмени напоминание про звонок | 取消明天的提醒 | リマインダーを消して
create calendar event: Apunta una reunión con Lucía el jueves a las diez | Trag mir Freitag um 14 Uhr Zahnarzt ein | Ajoute un déjeuner avec Marc mardi | Fissa una riunione domani alle nove | Запиши встречу на среду в три | 周五下午安排一个会议 | 来週の月曜に打ち合わせを入れて | Yarın ona toplantı ekle | أضف اجتماعا يوم الأحد
list calendar events: ¿Qué tengo mañana? | Was steht heute bei mir an? | Quel est mon programme de la semaine ? | Che impegni ho giovedì? | Какие у меня планы на сегодня? | 我今天有什么安排 | 明日の予定を教えて | Bugün programımda ne var? | आज मेरी कौन सी मीटिंग है
cancel event: Anula la cita del martes | Sag das Meeting morgen ab | Annule ma réunion de 15 h | Disdici l'appuntamento di domani | Убери встречу из календаря | 取消下午的会议 | 金曜の予定をキャンセルして
reschedule event: Pasa la reunión al viernes | Verschieb den Termin um eine Stunde | Décale mon rendez-vous à demain | Sposta la riunione alle quattro | Перенеси встречу на понедельник | 把会议改到三点 | 会議を来週にずらして
send email: Mándale un correo a Pablo diciendo que llego tarde | Schreib Frau Keller eine Mail, dass ich krank bin | Envoie un courriel à Sophie pour la remercier | Scrivi una mail al capo | Отправь письмо Ивану про отчёт | 给王经理发封邮件说合同签好了 | 田中さんにメールを送って | Ayşe'ye e-posta gönder | أرسل بريدا إلى خالد
list inbox: ¿Tengo correos nuevos? | Sind neue Mails da? | Montre ma boîte de réception | Ci sono email non lette? | Есть новые письма? | 有没有新邮件 | 未読メールはある？
search emails: Busca el correo del banco | Finde die Mail mit der Rechnung | Retrouve le mail de Julien sur le devis | Найди письмо от бухгалтерии | 找一下关于报价的邮件 | 航空会社からのメールを探して
send text message: Dile a Carmen por mensaje que ya salgo | Schick Papa eine SMS, dass ich gut angekommen bin | Envoie un texto à Léa | Scrivi a Marco che arrivo tra poco | Напиши маме, что я задержусь | 给妈妈发短信说我到了 | 母に遅れるとメッセージして | Anneme mesaj at | राहुल को मैसेज भेजो कि मैं आ रहा हूँ
make phone call: Llama a mi hermano | Ruf Oma an | Appelle le garage | Telefona a Giulia | Позвони папе | 打电话给小李 | 父に電話して | اتصل بأمي | Telepon Budi
search contacts: ¿Cuál es el número de Elena? | Wie ist die Adresse von Jens? | Trouve les coordonnées de Paul | Какой телефон у Ольги? | 张伟的电话是多少 | 佐藤さんの連絡先は？
play music: Pon algo de flamenco | Spiel was von Bach | Mets du jazz | Fammi sentire una canzone allegra | Включи рок | 放一首轻音乐 | 何か音楽をかけて | Biraz müzik çal | شغل أغنية هادئة | कोई पुराना गाना बजाओ
set volume: Más bajo, por favor | Mach lauter | Baisse le son | Alza il volume | Сделай потише | 声音大一点 | 音量を下げて | Sesi kıs
control playback: Siguiente canción | Pause | Reprends la lecture | Ferma la musica | Переключи трек | 暂停播放 | 次の曲にして
control lights: Apaga la luz del salón | Hier ist es zu dunkel | Allume la cuisine | Spegni tutte le luci | Выключи свет в спальне | 把客厅的灯打开 | 電気を消して | Işıkları aç | أطفئ الأنوار | बत्ती बंद करो
set thermostat: Hace frío, sube la calefacción | Stell die Heizung auf 21 Grad | Mets le chauffage à 19 | Abbassa la temperatura in casa | Сделай потеплее | 空调调到二十六度 | 暖房を22度にして
convert currency: ¿Cuántos pesos son cien dólares? | Was sind 50 Franken in Euro? | Convertis 200 euros en yens | Quanto vale una sterlina? | Сколько будет сто евро в рублях? | 一百美元换多少人民币 | 1ドルは何円？ | 100 dolar kaç lira? | كم يساوي الدولار بالدرهم
convert units: ¿Cuántos kilos son veinte libras? | Wie viel sind 5 Meilen in Kilometern? | Combien de litres dans un gallon ? | Переведи 70 по Фаренгейту в Цельсии | 三英尺是多少厘米 | 10インチは何センチ？
calculator: ¿Cuánto es 17 por 23? | Was ist 15 Prozent von 240? | Calcule 864 divisé par 12 | Quanto fa 45 più 78? | Посчитай корень из 169 | 三百二十乘以十五等于几 | 128かける7は？
translate text: ¿Cómo se dice "cuenta" en alemán? | Übersetze "guten Appetit" ins Japanische | Traduis ce texte en anglais | Come si dice grazie in russo? | Переведи на французский слово "окно" | 把这句话翻译成英文 | 「駅」は英語で何と言う？ | Bunu İngilizceye çevir
search web: Busca en internet quién ganó el premio | Such im Netz nach Tipps gegen Schnecken | Cherche sur le web l'âge de ce monument | Cerca online come si fa il sapone | Поищи в интернете отзывы | 上网查一下这个牌子 | ネットで調べて
top headlines: ¿Qué ha pasado hoy en el mundo? | Was gibt es Neues in den Nachrichten? | Les actualités du jour | Ultime notizie | Какие сегодня новости? | 今天有什么新闻 | 最新のニュースを聞かせて | ما آخر الأخبار؟ | आज की ख़बरें सुनाओ
stock quote: ¿A cuánto están las acciones de Iberdrola? | Wie steht die Siemens-Aktie? | Quel est le cours d'Airbus ? | Почём акции Apple? | 腾讯股价多少 | トヨタの株価は？
get directions: ¿Cómo llego a la estación? | Navigier mich nach Hause | Itinéraire jusqu'à l'aéroport | Portami al museo | Как доехать до центра? | 去机场怎么走 | 駅までの道を教えて | Havalimanına nasıl giderim?
traffic conditions: ¿Hay atasco en la M-30? | Ist Stau auf der A3? | Ça roule sur le périph ? | C'è traffico in tangenziale? | Есть пробки по пути на работу? | 现在路上堵不堵 | 高速は渋滞してる？
nearby places: ¿Hay una farmacia cerca? | Wo ist der nächste Geldautomat? | Une boulangerie près d'ici | Где ближайшая заправка? | 附近有超市吗 | 近くにコンビニある？
search restaurants: Quiero cenar sushi, ¿dónde? | Ich suche einen guten Italiener | Un bon resto indien à Lille ? | Dove si mangia bene il pesce? | Посоветуй кафе на вечер | 推荐一家川菜馆 | おいしいラーメン屋を探して
reserve table: Reserva mesa para cuatro a las nueve | Einen Tisch für zwei heute Abend, bitte | Réserve une table pour samedi midi | Prenota per sei persone stasera | Забронируй столик на двоих | 订今晚七点四个人的位子 | 今夜2名で予約して
order food: Pídeme una pizza | Bestell mir was vom Thai | Fais-moi livrer un burger | Ordina del sushi a domicilio | Закажи доставку роллов | 帮我点个外卖 | ピザを出前して
request ride: Pide un taxi al hotel | Ich brauche ein Taxi zum Bahnhof | Commande-moi un VTC | Chiamami un taxi | Вызови такси | 帮我叫辆车 | タクシーを呼んで | मेरे लिए टैक्सी बुलाओ
search flights: Vuelos de Madrid a Lima en marzo | Gibt es Flüge nach Wien am Montag? | Un vol pas cher pour Rome | Найди рейс в Стамбул | 查一下去上海的航班 | 札幌行きの便を調べて
book hotel: Reserva una habitación en Valencia dos noches | Buch mir ein Hotel in Köln | Réserve un hôtel à Bordeaux | Prenota un albergo a Torino | Забронируй гостиницу в Казани | 订一间北京的酒店 | 京都でホテルを取って
train tickets: Un billete de tren a Zaragoza | Ich brauche eine Fahrkarte nach Hamburg | Un aller-retour pour Lyon en TGV | Biglietto del treno per Napoli | Купи билет на поезд | 买一张去杭州的高铁票
track package: ¿Dónde está mi paquete? | Wann kommt meine Sendung an? | Où en est ma commande ? | Dov'è il mio pacco? | Где моя посылка? | 我的快递到哪了 | 荷物はいつ届く？ | Kargom nerede? | أين طلبي؟
return item: Quiero devolver estos zapatos | Ich möchte die Jacke zurückschicken | Je veux retourner cet article | Хочу вернуть товар | 我要退货 | 返品したいです
search products: Busco unos auriculares baratos | Zeig mir Winterstiefel unter 100 Euro | Je cherche une cafetière | Подбери мне рюкзак | 我想买个台灯 | 安いキーボードを探して
shopping list: Añade leche a la lista de la compra | Setz Eier auf die Einkaufsliste | Ajoute du beurre aux courses | Metti il pane nella lista della spesa | Добавь сыр в список покупок | 购物清单加上酱油 | 買い物リストに卵を追加
account balance: ¿Cuánto dinero me queda? | Wie ist mein Kontostand? | Quel est mon solde ? | Quanto ho sul conto? | Сколько у меня на карте? | 我账户里还有多少钱 | 残高を教えて | Hesabımda ne kadar var? | मेरे खाते में कितने पैसे हैं
transfer money: Envíale cincuenta euros a Raúl | Überweise 200 Euro an Anna | Fais un virement à ma sœur | Fai un bonifico di cento euro | Переведи тысячу брату | 给小张转五百块 | 山田さんに1万円振り込んで
freeze card: Me han robado la tarjeta | Sperr meine Karte | J'ai perdu ma carte bancaire | Заблокируй мою карту | 我的银行卡丢了 | カードを止めて
create task: Añade a mis tareas revisar el contrato | Neue Aufgabe, Steuererklärung machen | Ajoute une tâche pour relancer le client | Добавь задачу купить подарок | 新建一个待办，写周报 | タスクに資料作成を追加して
list tasks: ¿Qué me queda por hacer? | Zeig meine offenen Aufgaben | Ma liste de choses à faire | Покажи мои задачи | 我还有哪些待办 | 残っているタスクは？
create note: Anota que la clave está en el cajón | Notier dir, dass Tim Vegetarier ist | Prends une note, idée de cadeau un livre | Prendi un appunto | Запиши заметку про отпуск | 记一下，车停在三楼 | メモして、会議室は5階
search files: ¿Dónde guardé el presupuesto? | Such die Datei mit dem Mietvertrag | Trouve mes fichiers PDF de mai | Найди файл с презентацией | 帮我找一下简历文件 | 見積書のファイルを探して
read file: ¿Qué pone en notas.txt? | Zeig mir den Inhalt von plan.md | Lis le fichier config.yaml | Открой и прочитай todo.txt | 读一下 readme.md 的内容 | memo.txt の中身を見せて
delete file: Borra viejo.zip | Lösch die Datei entwurf.docx | Supprime brouillon.txt | Elimina foto2.jpg | Удали файл temp.log | 删除 test.csv | old.pdf を削除して
move file: Mueve factura.pdf a Documentos | Verschieb das Bild in den Ordner Urlaub | Déplace rapport.doc dans Archives | Перемести файл в папку Работа | 把这个文件移到桌面 | data.csv をバックアップに移動して
list directory: ¿Qué hay en Descargas? | Welche Dateien liegen im Projektordner? | Liste le contenu du dossier Images | Что лежит в этой папке? | 看看下载文件夹里有什么 | フォルダの中身を一覧にして
open application: Abre la calculadora | Starte den Browser | Lance l'éditeur de texte | Запусти почту | 打开微信 | カメラを起動して
take screenshot: Haz una captura de pantalla | Mach ein Bildschirmfoto | Fais une capture d'écran | Сделай скриншот | 截个屏 | スクショを撮って
summarize text: Resúmeme este artículo | Fass das kurz zusammen | Fais un résumé de ce texte | Перескажи коротко | 总结一下这段话 | この文章を要約して
search recipes: ¿Qué puedo cocinar con calabacín? | Rezept für Käsespätzle | Comment faire une quiche ? | Ricetta del tiramisù | Как приготовить борщ? | 红烧肉怎么做 | カレーの作り方を教えて
world time: ¿Qué hora es en Tokio? | Wie spät ist es in New York? | Quelle heure est-il à Montréal ? | Che ore sono a Sydney? | Который час в Лондоне? | 巴黎现在几点 | ロンドンは今何時？ | كم الساعة في دبي؟
game scores: ¿Cómo quedó el Betis? | Wie hat Bremen gespielt? | Qui a gagné le match hier ? | Какой счёт в матче? | 昨晚比赛谁赢了 | 昨日の試合の結果は？
book appointment: Quiero pedir cita con el médico | Ich brauche einen Friseurtermin | Je voudrais un rendez-vous chez le dentiste | Запиши меня к врачу | 我想预约看牙 | 病院の予約を取りたい
create support ticket: La impresora no funciona, abre una incidencia | Mein VPN geht nicht, bitte ein Ticket anlegen | Signale une panne au support | Создай заявку в поддержку | 系统登不上，帮我报个工单 | 不具合をサポートに報告して
reset password: He olvidado mi contraseña | Ich komme nicht mehr in mein Konto | Réinitialise mon mot de passe | Я забыл пароль | 我忘记密码了 | パスワードを再設定したい
transfer to human: Quiero hablar con una persona | Verbinden Sie mich mit einem Mitarbeiter | Passez-moi un conseiller | Позовите оператора | 转人工 | 担当者につないでください
cancel subscription: Quiero darme de baja | Ich möchte mein Abo kündigen | Résilie mon abonnement | Отмени мою подписку | 取消我的会员 | 解約したいです
run sql query: ¿Cuántos clientes hay en la base de datos? | Frag die Datenbank nach den Umsätzen im Mai | Sors les dix dernières commandes de la base | Выбери из таблицы всех должников | 查询数据库里的订单总数
generate image: Dibuja un gato astronauta | Erstell ein Bild von einem Leuchtturm | Génère une image de forêt | Нарисуй закат над морем | 画一只熊猫 | 富士山の絵を作って
cancel alarm: Quita la alarma de mañana | Lösch den Wecker für sieben | Désactive mon réveil | Togli la sveglia | Отключи будильник | 把闹钟关掉 | アラームを解除して | Alarmı iptal et | ألغِ المنبه | सुबह का अलार्म हटा दो | Hapus alarm jam enam | Stäng av väckarklockan
list alarms: ¿Qué alarmas tengo puestas? | Ist mein Wecker gestellt? | À quelle heure sonne mon réveil ? | Quali sveglie ho? | Какие будильники стоят? | 我定了几点的闹钟 | アラームは何時にセットされてる？ | Hangi alarmlar kurulu? | ما المنبهات المضبوطة؟ | कौन से अलार्म लगे हैं
play radio: Pon la radio | Schalte den Klassiksender ein | Mets la station de jazz | Accendi la radio | Включи радио | 我想听广播 | ラジオをつけて | Radyoyu aç | شغل الراديو | रेडियो चलाओ
tell joke: Cuéntame un chiste | Erzähl mir einen Witz | Fais-moi rire | Raccontami una barzelletta | Расскажи анекдот | 讲个笑话 | 何か面白いこと言って | Bir fıkra anlat | قل لي نكتة | कोई चुटकुला सुनाओ
identify song: ¿Cómo se llama esta canción? | Wer singt das? | C'est quoi ce morceau ? | Chi canta questa? | Что сейчас играет? | 这是什么歌 | この曲は何？ | Bu şarkının adı ne? | ما اسم هذه الأغنية؟
turn on device: Enciende el ventilador | Schalte die Steckdose ein | Allume la lampe du bureau | Accendi la presa | Включи обогреватель | 打开风扇 | 扇風機をつけて | Lambayı aç | شغل المروحة | पंखा चालू करो | Nyalakan lampu | Zapni lampu | Tänd lampan | Увімкни світло
turn off device: Apaga el enchufe | Mach den Ventilator aus | Éteins la lampe | Spegni la stufa | Выключи розетку | 关掉台灯 | 照明をオフにして | Işığı kapat | أطفئ الضوء | बत्ती बंद करो | Matikan kipas | Vypni větrák | Släck lampan | Вимкни лампу
read list: ¿Qué hay en mi lista de la compra? | Lies mir die Einkaufsliste vor | Qu'y a-t-il sur ma liste ? | Cosa c'è nella lista? | Что у меня в списке? | 我的清单上有什么 | リストを読み上げて | Listemde ne var? | ماذا يوجد في قائمتي؟
remove from list: Tacha el pan de la lista | Streich die Milch von der Liste | Enlève les œufs de la liste | Togli il riso dalla lista | Вычеркни хлеб из списка | 把牛奶从清单里删掉 | リストから卵を消して | Listeden sütü çıkar
get date: ¿Qué día es hoy? | Der Wievielte ist heute? | On est quel jour ? | Che giorno è? | Какое сегодня число? | 今天星期几 | 今日は何日？ | Bugün ayın kaçı? | ما تاريخ اليوم؟ | आज कौन सी तारीख है | Jam berapa sekarang? | Kolik je hodin?
post to social media: Publica en mi perfil que ya llegué | Poste, dass ich im Urlaub bin | Tweete que le concert était génial | Pubblica questa foto | Опубликуй пост про выходные | 发一条朋友圈 | ツイートして、着いたよって | Bunu hesabımda paylaş
transit departures: ¿A qué hora sale el próximo autobús? | Wann fährt die nächste S-Bahn? | Horaires des trains pour Dijon | Quando passa il tram? | Когда ближайшая электричка? | 下一班地铁几点 | 次の電車は何時？ | Otobüs ne zaman kalkıyor? | متى يغادر القطار التالي؟
dictionary lookup: ¿Qué significa efímero? | Was bedeutet ambivalent? | Définition de sérendipité | Cosa vuol dire caparbio? | Что значит слово эмпатия? | 踌躇是什么意思 | 忖度の意味は？ | Mütevazı ne demek?
write file: Guarda un poema en versos.txt | Schreib eine kurze Einladung in fest.md | Enregistre ce texte dans notes.txt | Salva una filastrocca in rima.txt | Запиши это в файл итог.txt | 写一首诗保存到 poem.txt | 俳句を書いて haiku.txt に保存して
send robot vacuum: Pasa la aspiradora por el salón | Der Saugroboter soll die Küche putzen | Lance l'aspirateur | Fai partire il robot | Запусти пылесос | 让扫地机器人打扫 | 掃除機をかけて | Süpürgeyi çalıştır
door locks: Cierra la puerta con llave | Schließ die Haustür ab | Déverrouille l'entrée | Запри дверь | 把门锁上 | 玄関の鍵を閉めて | Kapıyı kilitle | أقفل الباب
control blinds: Baja las persianas | Fahr die Rollläden hoch | Ouvre les volets | Chiudi le tende | Открой шторы | 拉上窗帘 | カーテンを開けて | Perdeleri kapat
