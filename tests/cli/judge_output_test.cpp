#include "formats/judge/judge_output.h"
#include "support/cli_run.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class JudgeOutputTest : public QObject {
    Q_OBJECT

private slots:
    void wantsJustWhatTheLinkCommandPrints() {
        std::string input = "2 1\nXX\n1 1 2 1\n0 0 0 0\n3 3\nXXX\nXXX\nXXX\n";
        for (int repeat = 0; repeat < 200; ++repeat) { // past one batch of the counter
            input += "1 1 3 3\n1 1 2 2\n";
        }
        input += "0 0 0 0\n0 0\n";
        const std::vector<JudgeBoard> boards = readJudgeInput(input);
        const QStringList right = outputLines(runCli(u"link"_s, QByteArray::fromStdString(input)).out);
        QVERIFY(!checkLinkOutput(boards, right));

        QStringList lines = right;
        lines[303] = u"Pair 301: 3 segments."_s;
        const WrongLine wrong = checkLinkOutput(boards, lines).value();
        QVERIFY(wrong.item == 1 && wrong.pair == 300U);
        QCOMPARE(wrong.expected, u"Pair 301: 4 segments."_s);

        lines[2] = u"Board 2"_s;
        QVERIFY(checkLinkOutput(boards, lines)->item == 1 && !checkLinkOutput(boards, lines)->pair);
        QCOMPARE(checkLinkOutput(boards, right.first(1))->expected, u"Pair 1: 1 segments."_s);
        QCOMPARE(checkLinkOutput(boards, right + QStringList{u"bye"_s})->given, u"bye"_s);
    }
};

LINKLEAP_SUITE(JudgeOutputTest)
#include "judge_output_test.moc"
