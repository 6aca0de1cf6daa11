#include "support/cli_run.h"
#include "support/suite.h"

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

    void refusesWithFileAndLine() {
        const CliRun run = runCli(u"convert -"_s, "A B\nB A\nC\n");
        QCOMPARE(run.status, 2);
        QVERIFY(run.out.isEmpty() && run.err.startsWith(u"<stdin>:3: rows of unequal length"));
        QCOMPARE(runCli(u"convert"_s).status, 2);
    }
};

LINKLEAP_SUITE(ConvertCommandTest)
#include "convert_command_test.moc"
