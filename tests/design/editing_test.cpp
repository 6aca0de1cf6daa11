#include "design/analysis.h"
#include "design/editing.h"
#include "design/figures.h"
#include "design/floating_piece.h"
#include "design/odd_counts.h"
#include "design/stroke.h"
#include "design/templates.h"
#include "formats/own/board_file.h"
#include "linkup/solve/stuck_tiles.h"
#include "linkup/solve/winnability.h"
#include "solver/random.h"
#include "support/printing.h"
#include "support/suite.h"

using namespace linkleap;

namespace {

/// Rows are parted by slashes, with one character to a cell.
Board boardOf(QByteArray rows) {
    return readBoard(rows.replace('/', '\n')).board;
}

QByteArray rowsOf(const Board& board) {
    const QByteArray text = writeBoard(board);
    return text.sliced(text.indexOf("\n\n") + 2).chopped(1).replace('\n', '/').replace(" ", "");
}

QByteArray drawn(const std::vector<Point>& cells, int width, int height, Symmetry symmetry = Symmetry::None) {
    Board board(width, height);
    for (const Point cell : withImages(cells, board.bounds(), symmetry)) {
        board.set(cell, Cell::wall());
    }
    return rowsOf(board);
}

Analysis analyse(const Board& board) {
    Analysis analysis;
    while (analysis.stage != Analysis::Stage::Done) {
        analysis = advanced(analysis, board);
    }
    return analysis;
}

Board randomBoard(Random& random) {
    const int width = 1 + random.below(8);
    Board board(width, 1 + random.below(8));
    board.name = "Mine";
    board.rules.border = random.pick(std::array{Border::Open, Border::Closed});
    std::vector<Cell> cells{Cell(), Cell(), Cell::wall(), Cell::wall()};
    cells.resize(cells.size() + random.below(2), Cell::undealt());
    for (int face = random.below(9); face > 0; --face) {
        cells.push_back(Cell::tile(board.lookFor(std::to_string(face))));
    }
    for (const Point cell : board.bounds()) {
        board.set(cell, random.pick(cells));
    }
    return board;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void drawsFigures() {
        QCOMPARE(drawn(lineCells({1, 1}, {6, 2}), 6, 2), "###.../...###");
        QCOMPARE(drawn(lineCells({4, 0}, {1, 3}), 3, 3), "..#/.#./#..");
        QCOMPARE(drawn(lineCells({2, 1}, {2, 1}), 3, 1), ".#.");
        QCOMPARE(drawn(rectangleCells({{1, 1}, {3, 3}}, false), 4, 3), "###./#.#./###.");
        QCOMPARE(drawn(rectangleCells({{2, 1}, {4, 3}}, true), 4, 3), ".###/.###/.###");
        QCOMPARE(drawn(floodCells(boardOf("AAB/A.A/AB."), {1, 1}), 3, 3), "##./#../#..");
        QVERIFY(floodCells(boardOf(".."), {0, 1}).empty());
    }

    void mirrors() {
        QCOMPARE(drawn({{1, 1}}, 3, 2, Symmetry::LeftRight), "#.#/...");
        QCOMPARE(drawn({{1, 1}}, 3, 2, Symmetry::TopBottom), "#../#..");
        QCOMPARE(drawn({{1, 1}}, 3, 2, Symmetry::FourWays), "#.#/#.#");
        QCOMPARE(drawn({{1, 1}}, 3, 2, Symmetry::HalfTurn), "#../..#");
    }

    void aStrokeRedrawsItsFigure() {
        Stroke box(boardOf("..../.A../...B"), {Ink::Kind::Wall}, Figure::Rectangle, Symmetry::None, {1, 1});
        box.dragTo({900, 900});
        box.dragTo({3, 1});
        QCOMPARE(rowsOf(box.board()), "###./.A../...B");

        Stroke brush(Board(5, 2), {Ink::Kind::Labelled, "猫"}, Figure::Freehand, Symmetry::LeftRight,
                     {-3, 1});
        brush.dragTo({2, 1});
        brush.dragTo({2, 2});
        QCOMPARE(rowsOf(brush.board()), "猫猫.猫猫/.猫.猫.");
    }

    void turns() {
        const Board board = boardOf("AB#/?..");
        QCOMPARE(rowsOf(turned(board, Turn::FlipLeftRight)), "#BA/..?");
        QCOMPARE(rowsOf(turned(board, Turn::FlipTopBottom)), "?../AB#");
        QCOMPARE(rowsOf(turned(board, Turn::Clockwise)), "?A/.B/.#");
        QVERIFY(turned(turned(board, Turn::Clockwise), Turn::Anticlockwise) == board);
    }

    void resizingKeepsTheDrawing() {
        QCOMPARE(rowsOf(resized(boardOf("..A./...A"), 5, 3)), "..A../...A./.....");
        QCOMPARE(rowsOf(resized(boardOf("..A./...A"), 3, 1)), ".A./..A");
        QCOMPARE(rowsOf(resized(boardOf("..../...."), 1, 1)), ".");
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const Board board = randomBoard(random);
            const int width = 1 + random.below(10);
            const Board after = resized(board, width, 1 + random.below(10));
            if (const auto content = contentBounds(board)) {
                QVERIFY(cropped(after, *contentBounds(after)) == cropped(board, *content));
            }
        }
    }

    void aFloatingPieceHarmsNothingThatItCrosses() {
        FloatingPiece floating = FloatingPiece::lift(boardOf("A.##../.B##.."), {{1, 1}, {2, 2}});
        floating.moveTo({3, 1});
        QCOMPARE(rowsOf(floating.merged()), "..A#../..#B..");
        floating.moveTo({99, -5});
        QCOMPARE(rowsOf(floating.merged()), "..##A./..##.B");
    }

    void aPieceBringsItsLabelsAndTheRoomItNeeds() {
        FloatingPiece floating(boardOf("A./.."), boardOf("CBA"), {1, 2});
        QCOMPARE(rowsOf(floating.merged()), "A../CBA");
        floating.turn(Turn::Clockwise);
        QCOMPARE(rowsOf(floating.merged()), "AC./.B./.A.");
    }

    void takesFacesOff() { QCOMPARE(rowsOf(withoutFaces(boardOf("A#.AB"), {{1, 1}, {4, 1}})), "?#.?B"); }

    void counts() {
        Board board = boardOf("AB#/?A?/..A");
        board.lookFor("unused");
        QCOMPARE(board.wallCount(), 1);
        QVERIFY((successiveTwins(board) ==
                 std::vector<Pair>{{{1, 1}, {2, 2}}, {{1, 2}, {3, 2}}, {{2, 2}, {3, 3}}}));
    }

    void marksEveryTileOfAnOddFace() {
        QCOMPARE(drawn(findOddCounts(boardOf("ABABA")).tiles, 5, 1), "#.#.#");
    }

    void theFixAlwaysEvensStockFaces() {
        Random random(2);
        for (int round = 0; round < 3000; ++round) {
            const Board board = randomBoard(random);
            const OddCounts odd = findOddCounts(board);
            const Board fixed = withEvenCounts(board);
            QCOMPARE(odd.tiles.empty(), tilesWithoutPartners(board).empty());
            QVERIFY2(tilesWithoutPartners(fixed).empty(), writeBoard(board).constData());
            QCOMPARE(board.tileCount() - fixed.tileCount(), odd.erasedCount());
        }
    }

    void analysisGivesOneReasonForEachTile() {
        const Analysis lonely = analyse(boardOf("AAB"));
        QCOMPARE(lonely.verdict, Verdict::Unwinnable);
        QCOMPARE(drawn(lonely.odd.tiles, 3, 1), "..#");
        QVERIFY(lonely.neverLinkable.empty());

        QCOMPARE(drawn(analyse(boardOf("segments: 1/A.BB/.A..")).neverLinkable, 4, 2), "#.../.#..");

        const Analysis crossed = analyse(boardOf("ABC/BAC"));
        QCOMPARE(crossed.verdict, Verdict::Unwinnable);
        QCOMPARE(drawn(crossed.stuck, 3, 2), "##./##.");
    }

    void analysisMeasuresOnlyDealtBoards() {
        QCOMPARE(analyse(boardOf("AA/BB")).luck->share(), 1.0);
        const Analysis shape = analyse(boardOf("A?/?B"));
        QCOMPARE(shape.verdict, Verdict::Winnable);
        QVERIFY(!shape.luck);
        QCOMPARE(analyse(boardOf("#.")).verdict, Verdict::Undecided);
    }

    void aWinSettlesAnUndecidedBoard() {
        Analysis analysis;
        analysis.stage = Analysis::Stage::Done;
        analysis.acceptWin();
        analysis = advanced(analysis, boardOf("AA"));
        QCOMPARE(analysis.verdict, Verdict::Winnable);
        QVERIFY(analysis.luck);
    }

    void everyTemplateCanBeWon() {
        for (const Template shape : allTemplates) {
            for (const auto& [width, height] : {std::pair(14, 10), {9, 7}, {18, 8}, {5, 12}, {1, 1}}) {
                const Board board = makeTemplate(shape, width, height);
                Effort effort(Effort::oneSecond);
                QVERIFY2(solveBoard(board, effort).verdict == Verdict::Winnable,
                         writeBoard(board).constData());
                QCOMPARE(board.tileCount() == 0, shape == Template::Blank || width == 1);
            }
        }
    }
};

LINKLEAP_SUITE(EditingTest)
#include "editing_test.moc"
