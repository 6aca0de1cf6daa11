#include "knight/piece/piece_panel.h"

#include "formats/text/knight_text.h"
#include "knight/notation.h"
#include "knight/piece/move_pad.h"
#include "knight/piece/pad_brush.h"
#include "knight/scene/scene_field.h"
#include "knight/strip_controls.h"
#include "knight/wording.h"
#include "shell/pieces/piece_chooser.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/pieces/piece_names.h"
#include "shell/settings.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/shortcut.h"
#include "shell/style/user_text.h"
#include "shell/style/widget_parts.h"

#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr int smallestRange = 3;

/// Notation comes first, so a piece that is named "WF" does not change what WF means.
Scene withTypedPiece(const Scene& scene, const QString& text) {
    try {
        return scene.withPiece(readPiece(text), text.simplified().toStdString());
    } catch (const InputError&) {
        for (const OwnPiece& own : PieceNames::own()) {
            if (own.name.compare(text.simplified(), Qt::CaseInsensitive) == 0) {
                return scene.withPiece(own.piece, own.notation);
            }
        }
        throw;
    }
}

} // namespace

PiecePanel::PiecePanel(SceneDocument& document)
    : document_(document), chooser_(new PieceChooser(everyPieceName())), pad_(new MovePad),
      brush_(new PadBrush), range_(withName(new QSpinBox, "range", tr("Range of the pad"),
                                            tr("How many squares the pad shows to each side"))),
      notes_(makeLabel({}, {.wraps = true, .name = "notes"})),
      coverage_(makeLabel({}, {.quiet = true, .wraps = true, .name = "coverage"})),
      keep_(makeCommand(this, {}, {}, {}, [this] { askForName(ownName_, {}); })),
      forget_(makeCommand(this, tr("&Forget This Piece…"), {}, {}, [this] { askToForget(); })),
      clear_(
          makeCommand(this, tr("Remove &All Moves"), u"eraser"_s, {},
                      [this] { document_.edit(document_.scene().withPiece({}), tr("Remove All Moves")); })),
      link_(
          makeCommand(this, tr("&Play Link-Up with This Piece"), u"play"_s, {}, [this] { askForLinkUp(); })) {
    pad_->setMaximumHeight(260);
    coverage_->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    coverage_->setAlignment(Qt::AlignTop);
    setLayout(columnOf({rowOf({{chooser_, 1}, buttonFor(keep_, "keepPiece"), buttonFor(link_, "linkUp")}, 4),
                        makeNotationRow(),
                        notes_,
                        {pad_, 1},
                        brush_,
                        coverage_,
                        spareRoom}));
    connect(chooser_, &PieceChooser::chosen, this, [this](const Piece& chosen) {
        document_.edit(document_.scene().withPiece(chosen, chooser_->notation()), tr("Change Piece"));
        chooser_->setPiece(piece(), document_.scene().notation);
    });

    pad_->setBrush([this](Point step) { return brushed(step); });
    connect(pad_, &MovePad::stepPicked, this, [this](Point step) {
        const QScopedValueRollback onPad(editingOnPad_, true);
        document_.edit(document_.scene().withMoves(brushed(step)), tr("Change Moves"));
    });
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &PiecePanel::showName);
    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        coverage_->setText(Wording::coverage(document_.scene()));
        if (!before.hasSamePiece(document_.scene())) {
            showPiece();
        }
    });
    coverage_->setText(Wording::coverage(document.scene()));
    showPiece();
}

void PiecePanel::setCompact(bool compact) {
    layout()->setSpacing(compact ? 4 : 8);
    pad_->setMinimumHeight(compact ? 120 : 150);
}

QLayout* PiecePanel::makeNotationRow() {
    auto* notation = new SceneField(
        document_, tr("Change Piece"),
        [](const Scene& scene) { return QString::fromStdString(scene.pieceText()); }, withTypedPiece);
    withName(notation, "piece", tr("Piece in Betza notation or as moves"),
             tr("Type a name, Betza notation such as fhN, nN, R4, mRcpR or [F?R], leaper:3,4, or moves such "
                "as 1,2 2,1"));
    notation->setPlaceholderText(tr("WF, nN, camel, 1,2 2,1 …"));
    connect(notation, &QLineEdit::textEdited, this, &PiecePanel::showNotes);
    range_->setRange(smallestRange, 2 * longestMove);
    range_->setPrefix(u"±"_s);
    connect(range_, &QSpinBox::valueChanged, pad_, &MovePad::setRange);

    return rowOf(
        {makeLabel(tr("Moves"), {.buddy = notation}), {notation, 1}, range_, buttonFor(clear_, "clearMoves")},
        4);
}

Piece PiecePanel::brushed(Point step) const {
    return toggled(piece(), brush_->movesAt(step), brush_->symmetry());
}

void PiecePanel::askForName(const QString& offered, const QString& refusal) {
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Name This Piece"));
    dialog->setLabelText(refusal.isEmpty() ? tr("It will be in every list of pieces, under this name:")
                                           : Wording::refusal(refusal));
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog->setTextValue(offered);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, named = document_.snapshot()](const QString& name) {
                if (const QString cause = PieceNames::keep(named->piece, name, named->notation);
                    !cause.isEmpty()) {
                    askForName(name, cause);
                }
            });
    openOnce(dialog);
}

void PiecePanel::askToForget() {
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("Forget This Piece"),
                        tr("Take “%1” off your list of pieces? Scenes and boards that use it keep it.")
                            .arg(isolated(ownName_)),
                        QMessageBox::Yes | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->button(QMessageBox::Yes)->setText(tr("Forget"));
    connect(
        box->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
        [forgotten = document_.snapshot()] { PieceNames::forget(forgotten->piece, forgotten->notation); });
    openOnce(box);
}

void PiecePanel::askForLinkUp() {
    if (piece().moves.empty()) {
        document_.refuse(tr("a piece with no moves cannot link tiles"));
    } else if (piece().hops()) {
        document_.refuse(
            tr("a piece that hops cannot link tiles, because the tiles that it must hop over go"));
    } else {
        emit linkUpWanted(piece());
    }
}

void PiecePanel::showPiece() {
    chooser_->setPiece(piece(), document_.scene().notation);
    const DiagramStyle style{otherCapturesOf(document_.scene().notation)};
    pad_->setPiece(piece(), style);
    showName();
    showNotes({});
    // The range shrinks to suit the piece, but not after a click on the pad: its squares would shift under
    // the pointer.
    const int needed = std::max(smallestRange, static_cast<int>(diagramRange(piece(), style)));
    range_->setMinimum(needed);
    range_->setMaximum(std::max(needed, static_cast<int>(longestMove)));
    if (!editingOnPad_) {
        range_->setValue(needed);
    }
    pad_->setRange(range_->value());
}

void PiecePanel::showName() {
    ownName_ = PieceNames::ownNameOf(piece(), document_.scene().notation);
    keep_->setText(ownName_.isEmpty() ? tr("&Name and Keep This Piece…") : tr("Re&name This Piece…"));
    keep_->setIcon(themedIcon(ownName_.isEmpty() ? u"star"_s : u"star-filled"_s));
    keep_->setEnabled(!piece().moves.empty());
    forget_->setEnabled(!ownName_.isEmpty());
}

void PiecePanel::showNotes(const QString& typed) {
    notes_->setText(notesOnPiece(typed).join(u'\n'));
    notes_->setVisible(!notes_->text().isEmpty());
}

} // namespace linkleap
