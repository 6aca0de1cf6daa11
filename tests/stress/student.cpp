// Usage: linkleap-student WAY. A solution of a judge's problem that goes wrong in that way.
#include "formats/judge/judge_output.h"
#include "knight/search_replay.h"
#include "solver/link_searches.h"

#include <QCoreApplication>
#include <QLockFile>
#include <QProcess>

#include <iostream>
#include <sstream>
#include <thread>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

void solveInNarrowCorridor(const std::vector<KnightCase>& cases) {
    for (const KnightCase& asked : cases) {
        const auto route = replaySearch(asked.scene(), Pruning::NarrowCorridor).route;
        std::cout << (route ? std::to_string(route->moveCount()) : "IMPOSSIBLE") << '\n';
    }
}

/// It forgets to start afresh: each case but the first gets the answer of the one before.
void solveWithStaleAnswer(const std::vector<KnightCase>& cases) {
    for (std::size_t index = 0; index < cases.size(); ++index) {
        std::cout << knightAnswerLine(cases[index == 0 ? 0 : index - 1]).toStdString() << '\n';
    }
}

void solveBySteps(const std::vector<JudgeBoard>& boards) {
    for (int number = 0; const JudgeBoard& board : boards) {
        std::cout << "Board #" << ++number << ":\n";
        for (std::size_t index = 0; const Pair& pair : board.pairs) {
            const auto link = searchBySteps(board.terrain, pair.first, pair.second).link;
            const auto segments = link ? std::optional(static_cast<int>(link->moveCount())) : std::nullopt;
            std::cout << linkAnswerLine(index++, segments).toStdString() << '\n';
        }
    }
}

/// Starts a copy of itself, and returns once that has printed something.
void startAChild(const QString& way, const QString& lock, [[maybe_unused]] bool leavesTheSession) {
    auto* child = new QProcess(QCoreApplication::instance());
#ifdef Q_OS_UNIX
    if (leavesTheSession) {
        child->setChildProcessModifier([] { setsid(); });
    }
#endif
    child->start(QCoreApplication::applicationFilePath(), {way, lock});
    child->waitForReadyRead(-1);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString way = QCoreApplication::arguments().value(1);
    const QString file = QCoreApplication::arguments().value(2);
    if (way == u"parent" || way == u"daemon") {
        startAChild(u"hold"_s, file, way == u"daemon");
        std::cout << "started" << std::endl;
        std::_Exit(0);
    }
    if (way == u"flood" && !file.isEmpty()) {
        startAChild(u"daemon"_s, file, true);
    }
    if (way == u"swell-in-child") {
        startAChild(u"swell"_s, file, true);
    }
    const std::string ballast(way == u"swell" ? 300 << 20 : 0, 'x');
    QLockFile lock(file);
    if (way == u"hold" && lock.lock()) {
        std::cout << "held" << std::endl;
    }
    if (way == u"hold" || way == u"hang" || way == u"swell") {
        std::this_thread::sleep_for(10min);
        std::cout << ballast;
    }
    while (way == u"flood" && std::cout << std::string(1000, 'y')) {
    }
    std::ostringstream input;
    input << std::cin.rdbuf();
    if (way == u"narrow") {
        solveInNarrowCorridor(readKnightCases(QByteArray::fromStdString(input.str())));
    } else if (way == u"stale") {
        solveWithStaleAnswer(readKnightCases(QByteArray::fromStdString(input.str())));
    } else if (way == u"steps") {
        solveBySteps(readJudgeInput(input.str()));
    } else if (way == u"right") {
        std::cout << rightLinkOutput(readJudgeInput(input.str())).toStdString();
    } else {
        std::cerr << "first\nno such way\n";
        return 7;
    }
    return 0;
}
