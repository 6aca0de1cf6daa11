#include "support/cli_run.h"
#include "support/suite.h"

#include <QTest>

using namespace Qt::StringLiterals;
using namespace linkleap;

namespace {

/// Gives a line only when asked, as a person at a terminal does, and notes what had been answered by then.
class Typist : public std::streambuf {
public:
    Typist(std::vector<std::string> lines, const std::ostringstream& screen)
        : lines_(std::move(lines)), screen_(screen) {}

    std::vector<std::string> seenBeforeLine;

protected:
    int_type underflow() override {
        if (seenBeforeLine.size() == lines_.size()) {
            return traits_type::eof();
        }
        std::string& line = lines_[seenBeforeLine.size()];
        seenBeforeLine.push_back(screen_.str());
        setg(line.data(), line.data(), line.data() + line.size());
        return traits_type::to_int_type(line.front());
    }

private:
    std::vector<std::string> lines_;
    const std::ostringstream& screen_;
};

} // namespace

class LinkStreamingTest : public QObject {
    Q_OBJECT

private slots:
    void answersEachPairBeforeWaitingForTheNext() {
        std::ostringstream out;
        Typist typist({"3 1\nXXX\n", "1 1 2 1\r\n", "1 1 3 1\n \n", "0 0\n"}, out);
        std::istream in(&typist);
        QCOMPARE(cli::runProgram({u"link"_s}, {in, out, out}), cli::ExitStatus::Answered);
        QCOMPARE(typist.seenBeforeLine.at(2), "Board #1:\nPair 1: 1 segments.\n");
        QCOMPARE(typist.seenBeforeLine.at(3), "Board #1:\nPair 1: 1 segments.\nPair 2: 3 segments.\n");
    }

    void keepsAPartBatchWhenALaterLineIsBad() {
        const CliRun run = runCli(u"link"_s, "3 1\nXXX\n" + "1 1 3 1\n"_ba.repeated(300) + "oops\n1 1 2 1\n");
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains(u":303:"));
        QCOMPARE(run.out.count(u": 3 segments.\n"_s), 300);
        QVERIFY(run.out.endsWith(u"Pair 300: 3 segments.\n"));
    }
};

LINKLEAP_SUITE(LinkStreamingTest)
#include "link_streaming_test.moc"
