#include "formats/own/scene_file.h"
#include "formats/text/knight_text.h"
#include "knight/piece/move_pad.h"
#include "knight/scene/notice.h"
#include "knight_window.h"
#include "shell/pieces/piece_chooser.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/pieces/piece_names.h"
#include "support/suite.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QScrollArea>
#include <QSpinBox>

using namespace linkleap;
using namespace Qt::StringLiterals;

/// Making pieces and boards of every kind, and seeing how they move.
class PiecesTest : public KnightWindowTest {
    Q_OBJECT

    [[nodiscard]] bool openScene(const char* settings) const {
        mode_->openScene(readScene(QByteArray("linkleap scene 2\n") + settings), {});
        return settle();
    }
    /// At a place given in squares, of which a half is an edge.
    QColor colourAt(Point square, QPointF offset = {}) const {
        const QPointF pixels = QPointF(offset.x(), -offset.y()) * canvas().camera().cellSize();
        return canvas().grab().toImage().pixelColor((canvas().camera().centreOf(square) + pixels).toPoint());
    }
    void typeName(const QString& name) const {
        auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog != nullptr);
        auto* field = dialog->findChild<QLineEdit*>();
        field->selectAll();
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
    }

private slots:
    void init() { QVERIFY(openAfresh()); }

    void cleanup() { mode_.reset(); }

    void theBrushMakesEachKindOfMove() {
        choose(u"brushCopies"_s, 3);
        for (const auto& [kind, step, notation] : {std::tuple(1, Point{1, 2}, u"nN"_s),
                                                   {2, {1, 1}, u"B"_s},
                                                   {3, {0, 1}, u"R3"_s},
                                                   {4, {0, 1}, u"pR"_s},
                                                   {5, {1, 1}, u"gB"_s}}) {
            click(u"clearMoves"_s);
            choose(u"brushKind"_s, kind);
            auto& steps = part<QSpinBox>(u"brushSteps"_s);
            QCOMPARE(steps.isVisible(), kind == 3);
            if (steps.isVisible()) {
                QTest::keyClick(&steps, Qt::Key_Up);
            }
            clickCell(part<MovePad>(), step);
            QCOMPARE(part<QLineEdit>(u"piece"_s).text(), notation);
        }
        QVERIFY(scene().board.has_value());
    }

    void saysWhatBetzaLeavesOut() {
        type(u"piece"_s, u"mRcpR"_s);
        QVERIFY(scene().piece == readPiece(u"R"_s));
        const auto& notes = part<QLabel>(u"notes"_s);
        QVERIFY(notes.isVisible() && notes.text().contains(u"only captures"));
        choose(part<PieceChooser>(), part<PieceChooser>().findText(u"Xiangqi horse"_s));
        QVERIFY(scene().piece == readPiece(u"nN"_s) && !notes.isVisible());
    }

    void joinsEdgesAndTakesChessSquares() {
        type(u"piece"_s, u"W"_s);
        choose(u"edges"_s, 4);
        type(u"start"_s, u"a1"_s);
        type(u"target"_s, u"H8"_s);
        EVENTUALLY_COMPARE(headline(), u"2 moves"_s);
        QCOMPARE(part<QLineEdit>(u"target"_s).text(), u"h8"_s);
        QVERIFY(canvas().describeSquare({5, 2}).startsWith(u"e2"));
        choose(u"edges"_s, 2);
        EVENTUALLY_COMPARE(headline(), u"8 moves"_s);
        click(u"chessAxes"_s);
        QCOMPARE(part<QLineEdit>(u"target"_s).text(), u"8,8"_s);
        choose(u"edges"_s, 0);
        QVERIFY(!scene().board && !scene().wrap.any());
    }

    void drawsAWrappedMoveOutAndInAgain() {
        QVERIFY(openScene("piece: -2,0\nboard: 8x3\nwrap: x\nstart: 1,2\ntarget: 7,2"));
        const QColor arrow = moveColour({-2, 0});
        QCOMPARE(colourAt({8, 2}, {0.25, 0}), arrow);
        QVERIFY(colourAt({4, 2}, {0.25, 0}) != arrow);
        // It goes on faintly into the echo, which the view has room for.
        QVERIFY(colourAt({0, 2}) != arrow && colourAt({0, 2}) != colourAt({0, 1}));
        QVERIFY(canvas().wholeSquaresInView().contains({-1, 2}) &&
                canvas().wholeSquaresInView().contains({10, 2}));
    }

    void drawsALongRideOnEachLapOfATorus() {
        QVERIFY(openScene("piece: 1,1*\nboard: 7x3\nwrap: xy\nstart: 1,1\ntarget: 2,3"));
        for (const Point passed : {Point{2, 2}, {3, 3}, {4, 1}, {6, 3}, {7, 1}, {1, 2}}) {
            QCOMPARE(colourAt(passed), moveColour({1, 1}));
        }
        QVERIFY(colourAt({3, 1}, {0.3, 0.3}) != moveColour({1, 1}));
    }

    void aNumberStepsAsideForARide() {
        QVERIFY(openScene("piece: R\nboard: 4x2\nstart: 1,1\ntarget: 4,1"));
        const auto cornerIsBlank = [this](Point square) {
            const QRect box = canvas().camera().rectOf(square).toRect();
            const QImage corner =
                canvas()
                    .grab({box.bottomLeft() + QPoint(3, -3 - box.height() / 4), box.size() / 4})
                    .toImage();
            QImage blank = corner;
            blank.fill(corner.pixel(0, 0));
            return corner == blank;
        };
        QVERIFY(!cornerIsBlank({2, 1}) && cornerIsBlank({2, 2}));
    }

    void keepsDirectionsInBetza() {
        type(u"piece"_s, u"RfnN"_s);
        QCOMPARE(part<QLineEdit>(u"piece"_s).text(), u"RfnN"_s);
    }

    void thePadShowsWhatAClickWouldAdd() {
        auto& pad = part<MovePad>();
        const auto oppositeSquare = [&] { return pad.grab().toImage().pixelColor(pixelOf(pad, {-3, 3})); };
        choose(u"brushCopies"_s, 1);
        const QColor empty = oppositeSquare();
        QTest::mouseMove(&pad, pixelOf(pad, {3, 3}));
        QVERIFY(eventually([&] { return oppositeSquare() != empty; }));
        QVERIFY(scene() == Scene::opening());
    }

    void theEditorAndTheBoardFitASmallWindow() {
        QVERIFY(openScene("piece: pR\nboard: 8x8\nstart: 1,1\ntarget: 5,1\nblocked: 3,1"));
        mode_->resize(640, 415); // what the menus and the tool bar leave of 480
        const auto& side = part<QScrollArea>();
        QVERIFY(
            eventually([&] { return mode_->height() == 415 && side.widget()->height() <= side.height(); }));
        QVERIFY(side.widget()->width() <= side.width());
        QVERIFY(canvas().camera().cellSize() >= 30);
    }

    void showsAndSaysWhyAMoveIsShut() {
        QVERIFY(openScene("piece: nN\nboard: 5x5\nstart: 1,1\ntarget: 2,3\nblocked: 2,1"));
        QCOMPARE(colourAt({2, 1}), canvas().theme().danger);
        QCOMPARE(colourAt({1, 2}), QColor(Qt::white)); // the open leg
        QVERIFY(canvas().describeSquare({3, 2}).endsWith(u"the leg at 2,1 is blocked"));

        QVERIFY(openScene("piece: pR\nboard: 8x1\nstart: 1,1\ntarget: 5,1\nblocked: 3,1 6,1"));
        QCOMPARE(colourAt({3, 1}), moveColour({1, 0}));
        QVERIFY(canvas().describeSquare({2, 1}).endsWith(u"no hurdle to hop over"));
        QVERIFY(canvas().describeSquare({8, 1}).endsWith(u"6,1 is in the way"));
        QTest::mouseMove(&canvas(), pixelOf(canvas(), {8, 1}));
        EVENTUALLY_COMPARE(colourAt({6, 1}), canvas().theme().danger);
    }

    void aLandingLeavesAStepNumberInSight() {
        QVERIFY(openScene("piece: N\nboard: 8x8\nstart: 1,1\ntarget: 8,8\nwalk: 2,3"));
        const auto middleOfStart = [this] {
            return canvas().grab(QRect(pixelOf(canvas(), {1, 1}) - QPoint(8, 8), QSize(16, 16))).toImage();
        };
        const QImage asLanding = middleOfStart();
        clickCell(canvas(), {4, 4});
        QCOMPARE(scene().walkEnd(), Point(4, 4));
        QCOMPARE(middleOfStart(), asLanding);
    }

    void anEmptyPadSpeaksOfNoDashedLines() {
        click(u"clearMoves"_s);
        EVENTUALLY_COMPARE(part<RouteStrip>().caption().remark, u"No moves"_s);
        QVERIFY(!part<RouteStrip>().caption().detail.contains(u"dashed"));
    }

    void namesKeepsRenamesAndForgetsAPiece() {
        type(u"piece"_s, u"nNfW"_s);
        click(u"keepPiece"_s);
        typeName(u"rook"_s);
        QVERIFY(PieceNames::own().empty());
        typeName(u"War horse"_s); // it asks again
        QCOMPARE(part<PieceChooser>().currentText(), u"War horse"_s);

        mode_.reset();
        QVERIFY(open());
        type(u"piece"_s, u"K"_s);
        type(u"piece"_s, u"war horse"_s);
        QVERIFY(scene().piece == readPiece(u"nNfW"_s));
        trigger(u"Rename"_s);
        typeName(u"Charger"_s);
        QCOMPARE(part<PieceChooser>().itemText(0), u"Charger"_s);
        QCOMPARE(part<PieceChooser>().findText(u"War horse"_s), -1);
        trigger(u"Forget"_s);
        QTest::mouseClick(part<QMessageBox>().button(QMessageBox::Yes), Qt::LeftButton);
        QCOMPARE(part<PieceChooser>().findText(u"Charger"_s), -1);
    }

    void offersLinkUpWithAnyPieceButAHopper() {
        std::vector<Piece> wanted;
        connect(mode_.get(), &KnightMode::linkUpWanted, this,
                [&](const Piece& piece) { wanted.push_back(piece); });
        mode_->openPiece(Piece::rook());
        click(u"linkUp"_s);
        type(u"piece"_s, u"grasshopper"_s);
        click(u"linkUp"_s);
        QVERIFY(wanted == std::vector{readPiece(u"R"_s)});
        QVERIFY(part<Notice>().text().contains(u"hops cannot link"));
    }

    void piecesThatCaptureOtherwiseAreKeptApart() {
        const Piece knight = scene().piece;
        QVERIFY(PieceNames::keep(knight, u"Lancer"_s, "mNcK").isEmpty());
        QVERIFY(PieceNames::keep(knight, u"Sniper"_s, "mNcB").isEmpty());
        QVERIFY(!PieceNames::keep(knight, u"Sniper"_s, "mNcR").isEmpty());
        auto& chooser = part<PieceChooser>();
        QCOMPARE(chooser.currentText(), u"Knight"_s);
        for (const auto& [row, notation] : {std::pair(1, "mNcB"), {0, "mNcK"}, {2, ""}}) {
            choose(chooser, row);
            QVERIFY(scene().notation == notation && chooser.currentIndex() == row);
        }
        PieceNames::forget(knight, "cBmN");
        QVERIFY(PieceNames::own().size() == 1 && PieceNames::own().front().name == u"Lancer");
    }

    void thePadLeavesCapturesAsTheyWereTyped() {
        type(u"piece"_s, u"fmWfcF"_s);
        for (const QString& text : {u"m0,1 m1,3 c-1,1 c1,1"_s, u"mfWcfF"_s}) {
            clickCell(part<MovePad>(), {1, 3});
            QCOMPARE(part<QLineEdit>(u"piece"_s).text(), text);
        }
        press(Qt::Key_O);
        QVERIFY(scene().board == chessboardSize);
    }

    void thePadMakesAGryphon() {
        trigger(u"Remove All Moves"_s);
        choose(u"brushKind"_s, 6);
        choose(u"brushCopies"_s, 3);
        clickCell(part<MovePad>(), {1, 1});
        QCOMPARE(part<QLineEdit>(u"piece"_s).text(), u"[F?R]"_s);
        QVERIFY(settle());
        QCOMPARE(headline(), u"2 moves"_s);
        clickCell(part<MovePad>(), {-1, 1});
        QVERIFY(scene().piece.moves.empty());
    }
};

LINKLEAP_SUITE(PiecesTest)
#include "pieces_test.moc"
