#include "support/cli_run.h"
#include "support/suite.h"

#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

class SurveyCommandTest : public QObject {
    Q_OBJECT

private slots:
    void countsSolutionsAndListsLosingMoves() {
        const QByteArray trap = "linkleap board 1\nsegments: 1\n\nA A A B A B\n";
        const QString lost = runCli(u"solve - --survey --json"_s, trap).out;
        QVERIFY(lost.contains(uR"("losing":[[1,1,2,1],[2,1,3,1]])") && lost.contains(uR"("solutions":0)"));
        QVERIFY(runCli(u"solve - --survey"_s, "linkleap board 1\nsegments: 1\n\nA A A A\n")
                    .out.endsWith(u"  solutions: 2\n  losing first moves: 0\n"));
        QVERIFY(!runCli(u"solve - --json"_s, trap).out.contains(u"solutions"));
    }

    void aCountPastAThousandIsNull() {
        const QByteArray board = "linkleap board 1\n\nA A A A A A A A A A A A\n";
        QVERIFY(runCli(u"solve - --survey --json"_s, board).out.contains(uR"("solutions":null)"));
        QVERIFY(runCli(u"solve - --survey"_s, board).out.contains(u"solutions: more than 1000\n"));
    }
};

LINKLEAP_SUITE(SurveyCommandTest)
#include "survey_command_test.moc"
