#include "support/cli_run.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

class TourCommandTest : public QObject {
    Q_OBJECT

private slots:
    void writesATour() {
        QCOMPARE(runCli(u"tour --piece fW --board 1x3"_s).out, u"Squares: 3\nTour: 1,1 -> 1,2 -> 1,3\n"_s);
        QCOMPARE(runCli(u"tour --piece W --board 3x1 --from c1 --json"_s).out,
                 u"{\"verdict\":\"tour\",\"path\":[[3,1],[2,1],[1,1]]}\n"_s);
        QCOMPARE(runCli(u"tour --piece fW --board 1x3 --block 1,1 --json"_s).out,
                 u"{\"verdict\":\"tour\",\"path\":[[1,2],[1,3]]}\n"_s);
        const QByteArray large =
            runCli(u"tour --piece knight --board 120x120 --closed --json"_s).out.toUtf8();
        QCOMPARE(QJsonDocument::fromJson(large)[u"path"_s].toArray().size(), 120 * 120);
    }

    void saysWhyThereIsNone() {
        const CliRun run = runCli(u"tour --piece knight --board 3x3"_s);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, u"No tour. No move joins these squares to the others left to visit: 2,2.\n"_s);
        QVERIFY(runCli(u"tour --piece camel --board 20x20 --json"_s)
                    .out.endsWith(u"and 196 more.\",\"verdict\":\"none\"}\n"));
    }

    void counts() {
        QCOMPARE(runCli(u"tour --piece knight --board 5x5 --from 1,1 --count --json"_s).out,
                 u"{\"tours\":304}\n"_s);
        QCOMPARE(runCli(u"tour --piece fW --board 1x4 --wrap y --closed --count"_s).out, u"Tours: 1\n"_s);
        QCOMPARE(runCli(u"tour --piece W --board 3x126 --closed --count --json"_s).out,
                 u"{\"tours\":4611686018427387904}\n"_s);
        QCOMPARE(runCli(u"tour --piece W --board 3x128 --closed --count --json"_s).out,
                 u"{\"tours\":\"9223372036854775808\"}\n"_s);
    }

    void writesAndChecksAMatrix() {
        const QString symmetric = runCli(u"tour --piece N --board 10x10 --symmetric --matrix"_s).out;
        QVERIFY(runCli(u"tour --piece N --check -"_s, symmetric.toUtf8())
                    .out.startsWith(u"A closed tour of 10x10: symmetric, not magic.\n"));
        QVERIFY(runCli(u"tour --piece N --board 10x10 --symmetric --matrix --seed 1"_s).out != symmetric);
        QCOMPARE(
            runCli(u"tour --piece W --check - --json"_s, "1 2\n4 3").out,
            uR"({"closed":true,"columnSums":[5,5],"magic":false,"rowSums":[3,7],"symmetric":true,"verdict":"tour"})"_s +
                u'\n');
        QCOMPARE(runCli(u"tour --piece W --check - --json"_s, "0 1\n2 3").out,
                 u"{\"step\":2,\"verdict\":\"broken\"}\n"_s);
        QVERIFY(runCli(u"tour --piece rW --check - --wrap x --wall 0"_s, "2 3 1\n0 0 0")
                    .out.startsWith(u"A closed tour"));
        const CliRun repeated = runCli(u"tour --piece W --check -"_s, "1 2\n4 4");
        QVERIFY(repeated.status == 2 && repeated.err.contains(u"3 is missing"));
        QVERIFY(runCli(u"tour --piece W --check - --board 3x2"_s, "1 2\n4 3").err.startsWith(u"--board"));
    }

    void admitsToBeingUndecided() {
        const CliRun count = runCli(u"tour --piece knight --board 10x10 --count --memory 1 --json"_s);
        QCOMPARE(count.status, 3);
        QCOMPARE(count.out, u"{\"tours\":null,\"verdict\":\"undecided\"}\n"_s);
        QVERIFY(count.err.contains(u"more than 1 MB"));
        const CliRun tour = runCli(u"tour --piece knight --board 300x300 --timeout 1e-9 --json"_s);
        QCOMPARE(tour.status, 3);
        QCOMPARE(tour.out, u"{\"verdict\":\"undecided\"}\n"_s);
    }

    void namesABadOption() {
        for (const auto& [words, option] : {std::pair(u""_s, u"--board"_s),
                                            {u"--board 5x5 --from 6,1"_s, u"--from"_s},
                                            {u"--board 5x5 --from 1,1 --block 1,1"_s, u"--from"_s},
                                            {u"--check - --fen 3/3/3"_s, u"--fen"_s},
                                            {u"--board 6x6 --count --symmetric"_s, u"--symmetric"_s},
                                            {u"--board 5x5 --timeout soon"_s, u"--timeout"_s}}) {
            const CliRun run = runCli(u"tour --piece knight "_s + words);
            QVERIFY2(run.status == 2 && run.err.startsWith(option), qPrintable(run.err));
        }
    }
};

LINKLEAP_SUITE(TourCommandTest)
#include "tour_command_test.moc"
