#include "formats/text/knight_text.h"
#include "knight/notation.h"
#include "knight/scene.h"
#include "shell/pieces/piece_chooser.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/pieces/piece_names.h"
#include "shell/pieces/piece_token.h"
#include "store/settings.h"
#include "support/gui_test.h"
#include "support/suite.h"

#include <QPainter>

#include <set>

using namespace linkleap;
using namespace Qt::StringLiterals;

/// The diagrams, tokens, names and lists of pieces that every mode shares.
class PieceArtTest : public GuiTest {
    Q_OBJECT

    static QImage tokenOf(const Piece& piece) {
        QImage image(48, 48, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintPieceToken(painter, {24, 24}, 22, piece, Theme::of(QApplication::palette()));
        return image;
    }

private slots:
    void init() { startAfresh(); }

    void noTwoStepsOfAPieceShareAColour() {
        Piece piece;
        for (const Point step : Rect{{1, -4}, {8, 3}}) {
            piece.moves.push_back({step});
        }
        piece = normalised(piece);
        std::set<QRgb> colours;
        for (const Move& move : piece.moves) {
            colours.insert(moveColour(move.step).rgb());
        }
        QCOMPARE(colours.size(), mostMoves);
    }

    // The token is left out, and all have the same grid, so only the drawing of the move can differ.
    void eachKindOfMoveLooksDifferent() {
        QList<QImage> seen;
        for (const QString& move : {u"2,0"_s, u"n2,0"_s, u"2,0*"_s, u"2,0*2"_s, u"p2,0*"_s, u"g2,0*"_s,
                                    u"1,1>1,0"_s, u"1,1>1,0*"_s}) {
            const QImage diagram = pieceIcon(readPiece(u"-4,0 "_s + move)).pixmap(180).toImage();
            const QImage rightSide = diagram.copy(104, 0, 76, 180);
            QVERIFY2(!seen.contains(rightSide), qPrintable(move));
            seen += rightSide;
        }
    }

    void aTokenSuitsItsPiece() {
        QList<QImage> seen;
        for (const char* text :
             {"N", "R", "B", "Q", "K", "A", "C", "pR", "gQ", "gold", "RN", "W", "F", "none"}) {
            const QImage token = tokenOf(readPiece(QString::fromLatin1(text)));
            QVERIFY2(!seen.contains(token), text);
            seen += token;
        }
        QCOMPARE(tokenOf(readPiece(u"nN"_s)), seen[0]);
        QCOMPARE(tokenOf(Piece::rook()), seen[1]);
    }

    void everyNamedPieceHasATitle() {
        for (const NamedPiece& named : namedPieces()) {
            QVERIFY2(PieceNames::titleOf(named.name).front().isUpper(), named.name.data());
        }
        QCOMPARE(PieceNames::titleOf(Piece::rook()), u"Rook"_s);
        QCOMPARE(PieceNames::titleOf(readPiece(u"WN"_s)), u"WN"_s);
    }

    void keepsAnyNameAsTypedAndWhatItCannotRead() {
        changeSetting(u"ownPieces"_s, QStringList{u"zN=From a later release"_s});
        const Piece piece = readPiece(u"n1,2 1,0*3"_s);
        const QString name = u"a=b, \"马\" <i>/@"_s;
        QCOMPARE(PieceNames::keep(piece, name), QString());
        QCOMPARE(PieceNames::titleOf(piece), name);
        for (const QString& refused : {name.toUpper(), u" "_s, QString(41, u'x'), u"knight"_s}) {
            QVERIFY(!PieceNames::keep(readPiece(u"WN"_s), refused).isEmpty());
        }
        PieceNames::forget(piece);
        QVERIFY(PieceNames::own().empty());
        QCOMPARE(storedSetting("ownPieces").toStringList().size(), 1);
    }

    void theChooserOffersOwnPiecesThatPassItsFilter() {
        PieceChooser chooser({"rook", "knight"}, [](const Piece& piece) { return !piece.hops(); });
        QVERIFY(showAndActivate(chooser, {200, 30}));
        QCOMPARE(PieceNames::keep(readPiece(u"WN"_s), u"Mine"_s), QString());
        QCOMPARE(PieceNames::keep(readPiece(u"pB"_s), u"Vao"_s), QString());
        QCOMPARE(chooser.count(), 3);
        QCOMPARE(chooser.currentText(), u"Rook"_s);
        Piece chosen;
        connect(&chooser, &PieceChooser::chosen, this, [&](const Piece& piece) { chosen = piece; });
        QTest::keyClick(&chooser, Qt::Key_Up);
        QVERIFY(chosen == readPiece(u"WN"_s) && chooser.piece() == chosen);
        chooser.setPiece(readPiece(u"FD"_s));
        QCOMPARE(chooser.currentText(), u"FD"_s);
        QTest::keyClick(&chooser, Qt::Key_Up);
        QVERIFY(chosen == readPiece(u"N"_s) && chooser.count() == 3);
    }
};

LINKLEAP_SUITE(PieceArtTest)
#include "piece_art_test.moc"
