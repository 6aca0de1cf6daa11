#include "app/main_window.h"
#include "board/rules_editor.h"
#include "shell/translations.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QProcess>
#include <QXmlStreamReader>

using namespace linkleap;
using namespace Qt::StringLiterals;
using Page = MainWindow::Page;

namespace {

struct Message {
    QString context;
    QString source;
    bool isPlural = false;
};

std::vector<Message> readMessages(QIODevice& tsFile) {
    std::vector<Message> messages;
    QString context;
    bool isPlural = false;
    for (QXmlStreamReader xml(&tsFile); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            isPlural = xml.attributes().hasAttribute(u"numerus"_s);
        } else if (xml.name() == u"source") {
            messages.push_back({context, xml.readElementText(), isPlural});
        }
    }
    return messages;
}

QStringList matchesOf(const QRegularExpression& pattern, const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found << match.captured();
    }
    return found;
}

/// What a translation must keep of its source: the placeholders, and the letter of the accelerator.
QStringList fixedParts(const QString& text) {
    static const QRegularExpression part(uR"(%L?(\d+|N)|&\w)"_s);
    QStringList parts = matchesOf(part, text.toUpper());
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

QStringList textsIn(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        texts << widget->toolTip() << widget->accessibleName() << widget->windowTitle();
        for (const QAction* action : widget->actions()) {
            texts << action->text() << action->iconText();
        }
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            texts << label->text();
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
            texts << button->text();
        } else if (const auto* choice = qobject_cast<const QComboBox*>(widget)) {
            for (int item = 0; item < choice->count(); ++item) {
                texts << choice->itemText(item);
            }
        }
    }
    return texts;
}

/// Each text with an English word in it, on a line of its own.
QString englishIn(const QWidget& window) {
    static const QRegularExpression word(u"[A-Za-z]{2,}"_s);
    static const QRegularExpression markup(u"<[^>]*>"_s);
    static const QStringList names = u"Linkleap English POJ PNG SVG Betza fhN nN pR leaper"_s.split(u' ');
    static const QStringList keys = u"Ctrl Shift Enter Esc PgUp PgDown"_s.split(u' ');
    QStringList english;
    for (QString text : textsIn(window)) {
        text.remove(markup);
        if (std::ranges::any_of(matchesOf(word, text), [](const QString& found) {
                return !names.contains(found) && !keys.contains(found);
            })) {
            english << text;
        }
    }
    english.removeDuplicates();
    return english.join(u'\n');
}

QAction* actionCalled(const QWidget& window, const QString& text) {
    const QList<QAction*> actions = window.findChildren<QAction*>();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    return found == actions.end() ? nullptr : *found;
}

} // namespace

class TranslationTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void everyStringIsTranslated() {
#ifdef Q_OS_WIN
        if (!QStringLiteral(LINKLEAP_LUPDATE).endsWith(u".exe")) {
            QSKIP("lupdate is a Linux program here, and Wine cannot wait for one.");
        }
#endif
        QFile extracted(scratchFile(u"strings.ts"_s));
        QProcess lupdate;
        lupdate.setWorkingDirectory(QStringLiteral(LINKLEAP_SOURCES));
        lupdate.start(QStringLiteral(LINKLEAP_LUPDATE), u"-silent -I src -I ui src ui -ts"_s.split(u' ')
                                                            << extracted.fileName());
        QVERIFY2(lupdate.waitForFinished(-1), qPrintable(lupdate.errorString()));
        // It warns where it may have filed a string under another context than the program will ask for.
        const QByteArray warnings = lupdate.readAllStandardError();
        QVERIFY2(!warnings.contains(".cpp:") && !warnings.contains(".h:"), warnings.constData());
        QCOMPARE(lupdate.exitCode(), 0);
        QVERIFY(extracted.open(QIODevice::ReadOnly));
        const std::vector<Message> messages = readMessages(extracted);
        QVERIFY(!messages.empty());

        QStringList faults;
        for (const QString& language : Translations::languages()) {
            QTranslator translator;
            QVERIFY(translator.load(u":/translations/linkleap_%1.qm"_s.arg(language)));
            for (const auto& [context, source, isPlural] : messages) {
                if (language == u"en" && !isPlural) {
                    continue;
                }
                const QString text = translator.translate(qUtf8Printable(context), qUtf8Printable(source),
                                                          nullptr, isPlural ? 5 : -1);
                if (text.isEmpty()) {
                    faults << u"%1 lacks, in %2: %3"_s.arg(language, context, source);
                } else if (fixedParts(text) != fixedParts(source)) {
                    faults << u"%1 has other placeholders or accelerator in %2: %3"_s.arg(language, context,
                                                                                          source);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void eachLanguageIsFoundAndGoesByItsOwnName() {
        QVERIFY(Translations::languages().contains(u"en") && Translations::languages().contains(u"zh_CN"));
        QCOMPARE(Translations::nameOf(u"en"_s), u"English"_s);
        QCOMPARE(Translations::nameOf(u"zh_CN"_s), u"简体中文"_s);
    }

    void pluralsFollowTheLanguage() {
        QCOMPARE(RulesEditor::summaryOf({.segments = 1}), u"Straight links only"_s);
        QCOMPARE(RulesEditor::summaryOf({.segments = 2}), u"Up to 1 turn"_s);
        speak(u"zh_CN"_s);
        QCOMPARE(RulesEditor::summaryOf({.segments = 2}), u"最多 1 次拐弯"_s);
    }

    void buttonsLeaveOutTheMenuAccelerator() {
        speak(u"zh_CN"_s);
        MainWindow window;
        window.showPage(Page::Play);
        const QAction* newGame = actionCalled(window, u"新游戏(&N)…"_s);
        QVERIFY(newGame != nullptr);
        QCOMPARE(newGame->iconText(), u"新游戏"_s);
    }

    void theWindowShowsNoEnglish() {
        speak(u"zh_CN"_s);
        MainWindow window;
        window.showPage(Page::Play);
        QVERIFY(showAndActivate(window));
        for (const Page page : {Page::Design, Page::Knight, Page::Play}) {
            window.showPage(page);
            const QString english = englishIn(window);
            QVERIFY2(english.isEmpty(), qUtf8Printable(english));
        }
        actionCalled(window, u"主页(&H)"_s)->trigger();
        QCOMPARE(englishIn(window), QString());
        for (const QString& command : {u"新游戏(&N)…"_s, u"闯关(&C)…"_s, u"战绩(&O)…"_s, u"打卡日历(&L)…"_s,
                                       u"竞速(&T)…"_s, u"我的棋盘(&M)…"_s, u"玩法说明(&H)"_s}) {
            QAction* action = actionCalled(window, command);
            QVERIFY2(action != nullptr, qUtf8Printable(command));
            action->trigger();
            EVENTUALLY_VERIFY(QApplication::activeModalWidget() != nullptr);
            const QString english = englishIn(*QApplication::activeModalWidget());
            QVERIFY2(english.isEmpty(), qUtf8Printable(english));
            QApplication::activeModalWidget()->close();
        }
    }
};

LINKLEAP_SUITE(TranslationTest)
#include "translation_test.moc"
