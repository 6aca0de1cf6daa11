#include "support/cli_run.h"
#include "support/student.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace linkleap;
using namespace Qt::StringLiterals;

class StressCommandTest : public QObject {
    Q_OBJECT

    static CliRun stress(const QString& options, const QString& way) {
        return runCli(u"stress %1 -- \"%2\" %3"_s.arg(options, studentProgram(), way));
    }

private slots:
    void givesTheInputThatFailsAndItsAnswer() {
        const CliRun run = stress(u"knight --seed 3 --timeout 3600 --json"_s, u"narrow"_s);
        const QJsonObject found = QJsonDocument::fromJson(run.out.toUtf8()).object();
        QVERIFY(run.status == 0 && found[u"verdict"] == u"wrong"_s && found[u"fault"] == u"answer"_s &&
                found[u"seed"] == 3);
        QCOMPARE(runCli(u"knight"_s, found[u"input"].toString().toUtf8()).out, found[u"expected"].toString());
        QVERIFY(found[u"got"].toString().trimmed() != found[u"expected"].toString().trimmed());
    }

    void theProgramsOwnOptionsAreItsOwn() {
        const CliRun run = stress(u"link --timeout 3600"_s, u"--json"_s);
        QVERIFY(run.out.startsWith(u"Wrong: the program crashed with exit status 7.\n\nInput:\n"));
        QVERIFY(run.out.contains(u"Standard error:\nfirst"));
    }

    void refusesWhatCannotBeRun() {
        for (const auto& [words, cause] :
             {std::pair(u"stress"_s, u"expected link or knight"_s),
              {u"stress link"_s, u"no program is given"_s},
              {u"stress link -- no-such-program"_s, u"no-such-program cannot be started"_s},
              {u"stress link --timeout 0 -- x"_s, u"--timeout"_s}}) {
            const CliRun run = runCli(words);
            QVERIFY2(run.status == 2 && run.err.contains(cause), qPrintable(run.err));
        }
    }
};

LINKLEAP_SUITE(StressCommandTest)
#include "stress_command_test.moc"
