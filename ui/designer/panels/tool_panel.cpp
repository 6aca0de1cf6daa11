#include "designer/panels/tool_panel.h"

#include "board/tiles/face_looks.h"
#include "designer/panels/face_palette.h"
#include "designer/panels/panel_parts.h"
#include "formats/own/board_file.h"

#include <QComboBox>
#include <QInputDialog>

namespace linkleap {
namespace {

/// `cat` and `7` name stock pictures. With a word joiner after them, which has no width, they are drawn as
/// text.
std::string labelShownAsTyped(const std::string& typed, const Board& board) {
    const FaceLook look = chooseLooks({typed}, TileSet::pictures(), board.show, board.pictures).front();
    return look.kind == FaceLook::Kind::Picture && look.text.isEmpty() ? typed + "\u2060" : typed;
}

} // namespace

ToolPanel::ToolPanel(DesignCanvas& canvas, PaintTool& paint, const QList<QAction*>& tools,
                     const QList<QAction*>& inks)
    : canvas_(canvas), paint_(paint), symmetry_(withName(new QComboBox, "symmetry")) {
    auto* toolGrid = new QGridLayout;
    toolGrid->setSpacing(2);
    // The icons of the last two are unfamiliar, so they show their names too.
    const auto plain = static_cast<int>(tools.size()) - 2;
    for (int index = 0; index < plain; ++index) {
        toolGrid->addWidget(makeButton(tools[index]), 0, index);
    }
    tools[plain]->setIconText(tr("Swap"));
    tools.last()->setIconText(tr("Probe"));
    toolGrid->addWidget(makeButton(tools[plain], Qt::ToolButtonTextBesideIcon), 1, 0, 1, plain / 2);
    toolGrid->addWidget(makeButton(tools.last(), Qt::ToolButtonTextBesideIcon), 1, plain / 2, 1, plain / 2);

    symmetry_->setAccessibleName(tr("Mirror"));
    symmetry_->setToolTip(tr("Repeats each stroke across the board (M)"));
    symmetry_->addItems({tr("No mirror"), tr("Mirror left and right"), tr("Mirror top and bottom"),
                         tr("Mirror four ways"), tr("Half turn")});
    connect(symmetry_, &QComboBox::currentIndexChanged, &canvas,
            [&canvas](int index) { canvas.setSymmetry(static_cast<Symmetry>(index)); });

    auto* inkGrid = new QGridLayout;
    inkGrid->setSpacing(2);
    for (int index = 0; index < inks.size(); ++index) {
        inkGrid->addWidget(makeButton(inks[index], Qt::ToolButtonTextUnderIcon), index / 3, index % 3);
        inkGrid->setColumnStretch(index % 3, 1);
    }
    auto* faces = new FacePalette;
    const auto present = [faces, &canvas, &paint] { faces->present(canvas.board(), paint.ink()); };
    connect(&canvas, &DesignCanvas::boardShown, faces, present);
    connect(&paint, &PaintTool::inkChanged, faces, present);
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, faces, present);
    connect(faces, &FacePalette::faceChosen, &paint, [&paint](const std::string& label) {
        paint.setInk({Ink::Kind::Labelled, label});
    });

    QPushButton* ownFace = makeButton(tr("Your Own Face…"), [this] { askForLabel(); });
    ownFace->setToolTip(tr("Paint with a word, a character or an emoji"));
    QBoxLayout* column = paddedColumnOf({makeLabel(tr("Tools"), panelHeading),
                                         toolGrid,
                                         symmetry_,
                                         makeLabel(tr("Paint with"), panelHeading),
                                         inkGrid,
                                         {faces, 1},
                                         ownFace});
    column->insertSpacing(3, 8);
    setLayout(column);
}

void ToolPanel::nextSymmetry() {
    symmetry_->setCurrentIndex((symmetry_->currentIndex() + 1) % symmetry_->count());
}

void ToolPanel::askForLabel() {
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Your Own Face"));
    dialog->setLabelText(tr("A word, a Chinese character or an emoji:"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& text) {
        if (const std::string label = tidyLabel(text); !label.empty()) {
            paint_.setInk({Ink::Kind::Labelled, labelShownAsTyped(label, canvas_.board())});
            canvas_.setFocus();
        }
    });
    dialog->resize(360, dialog->sizeHint().height()); // or its title is cut short
    openOnce(dialog);
}

} // namespace linkleap
