#include "formats/own/board_file.h"
#include "formats/own/pack_file.h"
#include "linkup/solve/luck.h"
#include "support/cli_run.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace linkleap;
using namespace Qt::StringLiterals;

class PackCommandsTest : public QObject {
    Q_OBJECT

    static Pack packFrom(const QString& arguments, const QByteArray& input = {}) {
        return readPack(runCli(u"deal --seed 5 "_s + arguments, input).out.toUtf8());
    }

private slots:
    void aLessonHoldsEachRowOnceOnEvenBoards() {
        QByteArray list = "Trees\n";
        std::multiset<std::string> wanted;
        for (int row = 0; row < 29; ++row) {
            list += 'q' + QByteArray::number(row) + ",a" + QByteArray::number(row % 27) + '\n';
            wanted.insert({'q' + std::to_string(row), 'a' + std::to_string(row % 27)});
        }
        const Pack pack = packFrom(u"--pairs - --per-board 12"_s, list);
        std::multiset<std::string> dealt;
        QList<int> sizes;
        for (const Level& level : pack.levels) {
            sizes += level.board.tileCount() / 2;
            for (const Point cell : level.board.tiles()) {
                dealt.insert(level.board.label(level.board.at(cell).look()));
            }
        }
        QCOMPARE(sizes, (QList{10, 10, 9}));
        QVERIFY(dealt == wanted && pack.title == "Trees" && !pack.isLocked);
        QCOMPARE(runCli(u"solve - --json"_s, writePack(pack)).out.count(u"\"winnable\""), 3);
    }

    void rowsThatABoardHasNoRoomForAreCounted() {
        const QByteArray list = "oak,roble\nelm,olmo\nash,fresno\n";
        QVERIFY(runCli(u"deal --pairs - --size 2x1"_s, list).err.contains(u"no room for 2 of the list's 3"));
        QCOMPARE(runCli(u"deal --pairs - --size 3x2"_s, list).err, QString());
    }

    void aRightAnswerFromAnotherBoardStillMatches() {
        Board last =
            packFrom(u"--pairs - --per-board 2"_s, "light,灯\nsun,日\nlight,轻的\nlamp,灯\n").levels[1].board;
        QCOMPARE(last.pairsOf(last.lookFor("light")).size(), 2);
        QCOMPARE(last.pairsOf(last.lookFor("lamp")).size(), 1);
    }

    void aRisingPackGoesFromEasyToExpert() {
        std::vector<Difficulty> steps;
        for (const Level& level : packFrom(u"--size 12x8 --count 4 --difficulty rising"_s).levels) {
            Effort effort;
            steps.push_back(measureLuck(level.board, effort)->difficulty());
        }
        QVERIFY(std::ranges::is_sorted(steps) && steps.front() == Difficulty::Easy &&
                steps.back() == Difficulty::Expert);
    }

    void aShapeWithTooFewDealsIsUndecided() {
        const CliRun run = runCli(u"deal --size 2x1 --count 2"_s);
        QCOMPARE(run.status, 3);
        QVERIFY(run.out.isEmpty() && run.err.contains(u"only 1 different"));
        QCOMPARE(runCli(u"deal --size 4x4 --difficulty rising"_s).status, 2);
        QCOMPARE(runCli(u"deal --size 4x4 --pairs - --per-board 2"_s, "a,b").status, 2);
    }

    void jsonHasTheGridAndAWin() {
        const auto jsonOf = [](const QByteArray& board) {
            return QJsonDocument::fromJson(runCli(u"convert --to json -"_s, board).out.toUtf8()).object();
        };
        const QJsonObject board = jsonOf("name: Two\nA . A\n# B B\n");
        QCOMPARE(board[u"name"].toString(), u"Two");
        QCOMPARE(QJsonDocument(board[u"grid"].toArray()).toJson(QJsonDocument::Compact),
                 "[[1,0,1],[-1,2,2]]");
        QCOMPARE(board[u"labels"].toArray(), (QJsonArray{u"A"_s, u"B"_s}));
        QCOMPARE(board[u"moves"].toArray().size(), 2);
        QVERIFY(jsonOf("A B\nB A\n")[u"moves"].isNull());
    }

    void manyColumnsAreShownWithTheOptionThatChooses() {
        const QByteArray list = "Tree,Sound,Gloss\noak,/əʊk/,roble\n";
        QVERIFY(runCli(u"deal --pairs -"_s, list).err.contains(u"--columns"));
        QVERIFY(runCli(u"deal --pairs - --columns gloss,1"_s, list)
                    .out.contains(u"gravity: none\nshow: text\npair: roble oak\n"));
    }
};

LINKLEAP_SUITE(PackCommandsTest)
#include "pack_commands_test.moc"
