#include "support/cli_run.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

class ConvertCommandTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheStandardFormAndItsNotes() {
        const CliRun run = runCli(u"convert -"_s, "Gravity: UP\r\nMy sheet;;\r\nred 5;;red 5\r\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, u"linkleap board 1\nname: My sheet\nsegments: 3\nborder: open\ngravity: up\n\n"
                          "\"red 5\" . \"red 5\"\n"_s);
        QVERIFY(run.err.startsWith(u"<stdin>: note: The first row, \"My sheet\""));
    }

    void writesAWebPageAndReadsItBack() {
        const CliRun page = runCli(u"convert --to html -"_s, "cat cat\n");
        QVERIFY(page.status == 0 && page.out.startsWith(u"<!doctype html>"));
        QCOMPARE(runCli(u"convert -"_s, page.out.toUtf8()).out, runCli(u"convert -"_s, "cat cat\n").out);
        const CliRun odd = runCli(u"convert --to html -"_s, "? ? ?\n");
        QVERIFY(odd.status != 0 && odd.out.isEmpty() && odd.err.startsWith(u"<stdin>: "));
    }

    void eachGuessNamesItsOverride() {
        const QByteArray sheet = "Garden|\n|A|B\n1|0|4\n2|0|0\n";
        const CliRun run = runCli(u"convert -"_s, sheet);
        QVERIFY(run.out.endsWith(u"\n\n. 4\n. .\n"));
        for (const QString& option :
             {u"--separator"_s, u"--title no"_s, u"--headings no"_s, u"--literal"_s}) {
            QVERIFY2(run.err.contains(option), qPrintable(run.err));
        }
        const CliRun told =
            runCli(u"convert - --separator | --title yes --headings yes --empty 4 --wall 0"_s, sheet);
        QVERIFY(told.out.endsWith(u"\n\n# .\n# #\n"));
        QCOMPARE(told.err, QString());
    }

    void solveAndDealReadAsConvertDoes() {
        QVERIFY(runCli(u"solve - --wall x --timeout 1e6"_s, "A x A\n").out.contains(u": winnable"));
        QVERIFY(runCli(u"solve - --literal --timeout 1e6"_s, "5 0 5\n").out.contains(u": unwinnable"));
        QVERIFY(runCli(u"deal --shape - --wall 2 --empty 3"_s, "?2?3\n").out.endsWith(u"\n\n1 # 1 .\n"));
        QVERIFY(runCli(u"convert - --encoding latin1"_s, "\xE9 \xE9\n").out.endsWith(u"é é\n"));
    }

    void namesABadOption() {
        for (const QString& option :
             {u"--encoding runes"_s, u"--separator :"_s, u"--title maybe"_s, u"--wall 0 --empty 0"_s}) {
            const CliRun run = runCli(u"convert - "_s + option, "A A\n");
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.startsWith(option.section(u' ', 0, 0)), qPrintable(run.err));
        }
        QVERIFY(runCli(u"convert - --encoding utf-8"_s, "A A\n\xE9 \xE9\n").err.startsWith(u"<stdin>:2: "));
    }

    void whatCannotBeToldNamesTheOptionThatTellsIt() {
        for (const QString& command : {u"convert -"_s, u"deal --pairs -"_s}) {
            const CliRun run = runCli(command, "a,a\n\xE9,\xE9\n");
            QVERIFY(run.status == 2 && run.err.startsWith(u"<stdin>:2: ") && run.err.contains(u"--encoding"));
        }
        QVERIFY(runCli(u"deal --pairs -"_s, "a,b;c\n").err.contains(u"--separator"));
        QVERIFY(runCli(u"deal --pairs - --separator ,"_s, "a,b;c\n").out.contains(u"pair: a b;c\n"));
        QVERIFY(runCli(u"deal --pairs - --separator => --link bishop"_s, "a=>1\nb=>2\nc=>3\n")
                    .out.contains(u"pair: c 3\n"));
    }

    void linkTakesEveryJudgeInputThatConvertDoes() {
        const QString text = u"// two tiles\n\u00A0\n2 1\nXX\n1 1 2 1\n"_s;
        QByteArrayList files{"\xEF\xBB\xBF\xEF\xBB\xBF" + text.toUtf8()};
        for (const auto form : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE}) {
            QVERIFY(runCli(u"link"_s, QStringEncoder(form)(text)).err.contains(u"not UTF-8"));
            files.append(QStringEncoder(form, QStringEncoder::Flag::WriteBom)(text));
        }
        for (const QByteArray& file : files) {
            QVERIFY(runCli(u"convert -"_s, file).out.endsWith(u"\n\n? ?\n"));
            QCOMPARE(runCli(u"link"_s, file).out, u"Board #1:\nPair 1: 1 segments.\n\n"_s);
        }
    }

    void refusesWithFileAndLine() {
        const CliRun run = runCli(u"convert -"_s, "A B\nB A\nC\n");
        QCOMPARE(run.status, 2);
        QVERIFY(run.out.isEmpty() && run.err.startsWith(u"<stdin>:3: rows of unequal length"));
        QCOMPARE(runCli(u"convert"_s).status, 2);
    }
};

LINKLEAP_SUITE(ConvertCommandTest)
#include "convert_command_test.moc"
