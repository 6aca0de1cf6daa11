#include "design/editing.h"
#include "design/floating_piece.h"
#include "design/list_draft.h"
#include "design/templates.h"
#include "design/word_list.h"
#include "solver/random.h"
#include "support/board_text.h"
#include "support/printing.h"
#include "support/suite.h"

#include <QTest>

using namespace linkleap;

class WordListTest : public QObject {
    Q_OBJECT

    static std::optional<Board> shapeOf(int width, const std::vector<int>& covers) {
        return silhouetteOf(width, static_cast<int>(covers.size()) / width,
                            [&](Point cell) { return covers[(cell.y - 1) * width + cell.x - 1]; });
    }

private slots:
    void aPicturesLabelGivesWayToWordsAndOtherPictures() {
        const Picture first("1");
        const Picture second("2");
        const WordList list{{ListEntry{"cat", first}, ListEntry{"cat"}},
                            {ListEntry{"cat", second}, ListEntry{}}};
        const Board board = withWordList({}, Board(2, 2, Cell::undealt()), list);
        QVERIFY(wordListOf(board) == (WordList{{ListEntry{"cat 2", first}, ListEntry{"cat"}},
                                               {ListEntry{"cat 3", second}, ListEntry{}}}));
        QCOMPARE(withWordList(board, board, wordListOf(board)), board);
    }

    void aKeyOffTheListKeepsItsPicture() {
        Board shape(2, 2, Cell::undealt());
        shape.pictures.emplace("[1]", Picture("1"));
        shape.setMarks({1, 1}, {.keys = {shape.lookFor("[1]")}});
        const Board board = withWordList({}, shape, {{ListEntry{"a"}, ListEntry{"b"}}});
        QVERIFY(board.pictures == shape.pictures);
        QCOMPARE(board.label(board.marksAt({1, 1}).keys.at(0)), "[1]");
    }

    void aDraftUndoesAndRedoesEveryEdit() {
        Random random(3);
        ListDraft draft;
        std::vector<WordList> states{{}};
        for (int round = 0; round < 400; ++round) {
            const ListPlace place{random.below(6), random.below(2)};
            const ListEntry word{std::string(random.below(3), 'a')};
            if (const int kind = random.below(4); kind == 0) {
                draft.insert(place.row, {{word, word}});
            } else if (kind == 1) {
                draft.fillColumn(place, {word, word});
            } else if (kind == 2 && place.row < draft.rowCount()) {
                draft.replace({draft.rows().begin() + 1, draft.rows().end()});
            } else {
                draft.erase(std::array{place});
            }
            if (draft.rows() != states.back()) {
                states.push_back(draft.rows());
            }
        }
        for (std::size_t step = states.size() - 1; step > 0; --step) {
            draft.undo();
            QVERIFY(draft.rows() == states[step - 1]);
        }
        QVERIFY(!draft.canUndo());
        for (std::size_t step = 1; step < states.size(); ++step) {
            draft.redo();
            QVERIFY(draft.rows() == states[step]);
        }
    }

    void theLongestDraftIsStoredWithItsGapsAndPictures() {
        for (const int rows : {3, 257, ListDraft::mostRows}) {
            WordList list(rows);
            list[1][1] = {"?"};
            list.back()[0] = {"[1]", Picture("\x89PNG")};
            QVERIFY(listInCells(readBoard(writeBoard(cellsHolding(list))).board) == list);
            QCOMPARE(ListDraft(list).insert(0, {ListRow()}), rows < ListDraft::mostRows);
        }
    }

    void picturesAreNumberedAndTheSameOneKeepsItsLabel() {
        const WordList list{{ListEntry{"[1]", Picture("a")}, ListEntry()}};
        std::string labels;
        for (const ListRow& row :
             rowsForPictures({Picture("b"), Picture("a"), Picture("c"), Picture("b")}, list)) {
            labels += row[0].label;
        }
        QCOMPARE(labels, "[2][1][3][2]");
    }

    void editsKeepWhatIsNotInTheCells() {
        Board board = withWordList({}, Board(2, 1), {{ListEntry{"[a]", Picture("1")}, ListEntry{"a"}}});
        board.dealing = {3, Difficulty::Hard};
        board.set({1, 1}, Cell::tile(board.lookFor("[a]")));
        board.set({2, 1}, Cell::tile(board.lookFor("a")));
        for (const Board& edited :
             {resized(board, 5, 4), turned(board, Turn::Clockwise), cropped(board, board.bounds().grown(1)),
              FloatingPiece::lift(board, {{1, 1}, {1, 1}}).merged()}) {
            QCOMPARE(edited.emptied(1, 1), board.emptied(1, 1));
            QVERIFY(edited.mayPair(edited.tiles()[0], edited.tiles()[1]));
        }
    }

    void anOddSilhouetteLosesItsFaintestEdgeTile() {
        QCOMPARE(gridOf(shapeOf(4, {0, 255, 200, 255, 127, 255, 128, 255, 0, 255, 255, 255}).value()),
                 "? . ?/? ? ?/? ? ?");
        QVERIFY(!shapeOf(2, {255, 0}));
    }

    void aSilhouetteKeepsAllTheTilesThatPair() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const int width = 1 + random.below(6);
            const int cells = width * (1 + random.below(6));
            std::vector<int> covers(cells);
            std::ranges::generate(covers, [&] { return random.below(256); });
            const auto covered = std::ranges::count_if(covers, [](int cover) { return cover >= 128; });
            QCOMPARE(shapeOf(width, covers).value_or(Board()).tileCount(), covered / 2 * 2);
        }
    }
};

LINKLEAP_SUITE(WordListTest)
#include "word_list_test.moc"
