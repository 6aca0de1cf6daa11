#include "designer/canvas/design_canvas.h"
#include "designer/canvas/paint_tool.h"
#include "designer/panels/face_palette.h"
#include "support/gui_test.h"
#include "support/plain_linkup.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class DesignTextTilesTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void cellsWidenOnlyOnceTheBrushIsLifted() {
        Board board(6, 4);
        board.show = Show::Text;
        DesignDocument document(nullptr);
        document.edit(board, {});
        DesignCanvas canvas(document);
        PaintTool brush(document, canvas);
        canvas.setTool(&brush);
        QVERIFY(showAndActivate(canvas));
        brush.setInk({Ink::Kind::Labelled, "strawberry"});
        clickCell(canvas, {1, 1});
        QCOMPARE(document.board().tiles(), (std::vector<Point>{{1, 1}}));
        QCOMPARE(canvas.camera().aspect(), 1.5);
        clickCell(canvas, {6, 4});
        QCOMPARE(document.board().tiles(), (std::vector<Point>{{1, 1}, {6, 4}}));
    }

    void thePaletteListsLabelsAndWarnsOnlyOfAnOddGroup() {
        Board board = plain::boardOf("cat 猫 7");
        board.show = Show::Text;
        board.setMatches({{"cat", "猫"}});
        FacePalette faces;
        faces.present(board, {});
        QVERIFY(showAndActivate(faces, {200, 200}));
        const QImage shown = faces.viewport()->grab().toImage();
        QStringList labels;
        QStringList odd;
        for (int row = 0; row < faces.count(); ++row) {
            labels += faces.item(row)->data(Qt::AccessibleTextRole).toString();
            const QImage item = shown.copy(faces.visualItemRect(faces.item(row)));
            const std::span pixels(reinterpret_cast<const QRgb*>(item.constBits()), item.sizeInBytes() / 4);
            if (std::ranges::count(pixels, Theme::of(faces.palette()).warning.rgb()) > 0) {
                odd += labels.last();
            }
        }
        QCOMPARE(labels, (QStringList{u"cat"_s, u"猫"_s, u"7"_s}));
        QCOMPARE(odd, QStringList{u"7"_s});
    }
};

LINKLEAP_SUITE(DesignTextTilesTest)
#include "design_text_tiles_test.moc"
