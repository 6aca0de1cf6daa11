#include "knight/piece/piece_panel.h"

#include "formats/text/knight_text.h"
#include "knight/notation.h"
#include "knight/piece/move_pad.h"
#include "knight/piece/pad_brush.h"
#include "knight/scene/scene_field.h"
#include "knight/wording.h"
#include "shell/pieces/piece_chooser.h"
#include "shell/pieces/piece_diagram.h"
#include "shell/pieces/piece_names.h"
#include "shell/settings.h"
#include "shell/style/label.h"
#include "shell/style/widget_parts.h"

#include <QBoxLayout>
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
Piece readPieceOrOwnName(const QString& text) {
    try {
        return readPiece(text);
    } catch (const InputError&) {
        for (const OwnPiece& own : PieceNames::own()) {
            if (own.name.compare(text.simplified(), Qt::CaseInsensitive) == 0) {
                return own.piece;
            }
        }
        throw;
    }
}

QToolButton* toolButtonFor(QAction* action, const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setDefaultAction(action);
    return button;
}

} // namespace

PiecePanel::PiecePanel(SceneDocument& document)
    : document_(document), chooser_(new PieceChooser(everyPieceName())), pad_(new MovePad),
      brush_(new PadBrush), range_(new QSpinBox), notes_(makeLabel()), coverage_(makeLabel()) {
    makeCommands();
    pad_->setMaximumHeight(260);
    notes_->setObjectName(u"notes"_s);
    coverage_->setObjectName(u"coverage"_s);
    coverage_->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    for (QLabel* label : {notes_, coverage_}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
    }
    coverage_->setForegroundRole(QPalette::PlaceholderText);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeChooserRow());
    layout->addLayout(makeNotationRow());
    layout->addWidget(notes_);
    layout->addWidget(pad_, 1);
    layout->addWidget(brush_);
    layout->addWidget(coverage_);
    layout->addStretch();

    pad_->setBrush([this](Point step) { return brushed(step); });
    connect(pad_, &MovePad::stepPicked, this, &PiecePanel::toggleStep);
    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this, &PiecePanel::showName);
    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (before.piece != piece()) {
            showPiece();
        }
    });
    showPiece();
}

void PiecePanel::setCompact(bool compact) {
    layout()->setSpacing(compact ? 4 : 8);
    pad_->setMinimumHeight(compact ? 120 : 150);
}

void PiecePanel::makeCommands() {
    keep_ = new QAction(this);
    connect(keep_, &QAction::triggered, this, [this] { askForName(ownName_, {}); });
    forget_ = new QAction(tr("&Forget This Piece…"), this);
    connect(forget_, &QAction::triggered, this, &PiecePanel::askToForget);
    clear_ = new QAction(themedIcon(u"eraser"_s), tr("Remove &All Moves"), this);
    connect(clear_, &QAction::triggered, this,
            [this] { document_.edit(document_.scene().withPiece({}), tr("Remove All Moves")); });
    link_ = new QAction(themedIcon(u"play"_s), tr("&Play Link-Up with This Piece"), this);
    connect(link_, &QAction::triggered, this, &PiecePanel::askForLinkUp);
}

QLayout* PiecePanel::makeChooserRow() {
    connect(chooser_, &PieceChooser::chosen, this, [this](const Piece& chosen) {
        document_.edit(document_.scene().withPiece(chosen), tr("Change Piece"));
        chooser_->setPiece(piece());
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(chooser_, 1);
    row->addWidget(toolButtonFor(keep_, u"keepPiece"_s));
    row->addWidget(toolButtonFor(link_, u"linkUp"_s));
    return row;
}

QLayout* PiecePanel::makeNotationRow() {
    auto* notation = new SceneField(
        document_, tr("Change Piece"),
        [](const Scene& scene) { return QString::fromStdString(briefText(scene.piece)); },
        [](const Scene& scene, const QString& text) { return scene.withPiece(readPieceOrOwnName(text)); });
    notation->setObjectName(u"piece"_s);
    notation->setAccessibleName(tr("Piece in Betza notation or as moves"));
    notation->setPlaceholderText(tr("WF, nN, camel, 1,2 2,1 …"));
    notation->setToolTip(
        tr("Type a name, Betza notation such as fhN, nN, R4 or pR, leaper:3,4, or moves such as 1,2 2,1"));
    connect(notation, &QLineEdit::textEdited, this, &PiecePanel::showNotes);
    range_->setRange(smallestRange, 2 * longestMove);
    range_->setPrefix(u"±"_s);
    range_->setAccessibleName(tr("Range of the pad"));
    range_->setToolTip(tr("How many squares the pad shows to each side"));
    connect(range_, &QSpinBox::valueChanged, pad_, &MovePad::setRange);

    auto* label = makeLabel(tr("Moves"));
    label->setBuddy(notation);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(label);
    row->addSpacing(4);
    row->addWidget(notation, 1);
    row->addWidget(range_);
    row->addWidget(toolButtonFor(clear_, u"clearMoves"_s));
    return row;
}

Piece PiecePanel::brushed(Point step) const {
    return toggled(piece(), brush_->moveBy(step), brush_->symmetry());
}

void PiecePanel::toggleStep(Point step) {
    const QScopedValueRollback onPad(editingOnPad_, true);
    document_.edit(document_.scene().withPiece(brushed(step)), tr("Change Moves"));
}

void PiecePanel::askForName(const QString& offered, const QString& refusal) {
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Name This Piece"));
    dialog->setLabelText(refusal.isEmpty() ? tr("It will be in every list of pieces, under this name:")
                                           : Wording::refusal(refusal));
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog->setTextValue(offered);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, named = piece()](const QString& name) {
        if (const QString cause = PieceNames::keep(named, name); !cause.isEmpty()) {
            askForName(name, cause);
        }
    });
    openOnce(dialog);
}

void PiecePanel::askToForget() {
    auto* box = new QMessageBox(
        QMessageBox::Question, tr("Forget This Piece"),
        tr("Take “%1” off your list of pieces? Scenes and boards that use it keep it.").arg(ownName_),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->button(QMessageBox::Yes)->setText(tr("Forget"));
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
            [forgotten = piece()] { PieceNames::forget(forgotten); });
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
    chooser_->setPiece(piece());
    coverage_->setText(Wording::coverage(piece()));
    pad_->setPiece(piece());
    showName();
    showNotes({});
    // The range shrinks to suit the piece, but not after a click on the pad: its squares would shift under
    // the pointer.
    const int needed = std::max(smallestRange, static_cast<int>(diagramRange(piece())));
    range_->setMinimum(needed);
    range_->setMaximum(std::max(needed, static_cast<int>(longestMove)));
    if (!editingOnPad_) {
        range_->setValue(needed);
    }
    pad_->setRange(range_->value());
}

void PiecePanel::showName() {
    const std::vector<OwnPiece> own = PieceNames::own();
    const auto kept = std::ranges::find(own, piece(), &OwnPiece::piece);
    ownName_ = kept != own.end() ? kept->name : QString();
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
