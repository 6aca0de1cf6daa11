#include "knight/scene_panel.h"

#include "formats/knight_text.h"
#include "knight/move_pad.h"
#include "knight/notation.h"
#include "knight/scene_field.h"
#include "knight/wording.h"
#include "solver/geometry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr int smallestRange = 3;

} // namespace

ScenePanel::ScenePanel(SceneDocument& document, QWidget* parent)
    : QWidget(parent), document_(document), names_(new QComboBox), pad_(new MovePad), range_(new QSpinBox),
      mirror_(new QCheckBox(tr("Mirror"))), rotate_(new QCheckBox(tr("Rotate"))),
      rides_(new QCheckBox(tr("Ride"))), coverage_(new QLabel), bounded_(new QCheckBox(tr("Bounded"))),
      hint_(new QLabel) {
    auto* notation = new SceneField(
        document, tr("Change Piece"),
        [](const Scene& scene) { return QString::fromStdString(briefText(scene.piece)); },
        [](const Scene& scene, const QString& text) { return scene.withPiece(readPiece(text)); });
    notation->setObjectName(u"piece"_s);
    notation->setAccessibleName(tr("Piece in Betza notation or as moves"));
    notation->setPlaceholderText(tr("WF, fhN, camel, 1,2 2,1 …"));
    notation->setToolTip(tr("Type a name, Betza notation such as fhN, leaper:3,4, or moves such as 1,2 2,1"));
    pad_->setMinimumHeight(170);
    pad_->setMaximumHeight(260);
    coverage_->setObjectName(u"coverage"_s);
    coverage_->setWordWrap(true);
    coverage_->setAlignment(Qt::AlignTop);
    coverage_->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    coverage_->setForegroundRole(QPalette::PlaceholderText);

    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignBottom);
    hint_->setForegroundRole(QPalette::PlaceholderText);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 12, 10);
    layout->setSpacing(8);
    layout->addLayout(makePieceRow());
    auto* notationRow = new QFormLayout;
    notationRow->addRow(tr("Moves"), notation);
    layout->addLayout(notationRow);
    layout->addWidget(pad_, 100);
    layout->addLayout(makePadOptions());
    layout->addWidget(coverage_);
    layout->addLayout(makeBoardForm());
    layout->addWidget(hint_, 1);

    connect(pad_, &MovePad::stepPicked, this, &ScenePanel::toggleStep);
    connect(&document, &SceneDocument::changed, this, [this](const Scene& before) {
        if (before.piece != document_.scene().piece) {
            showPiece();
        }
        showBoard();
    });
    showPiece();
    showBoard();
}

void ScenePanel::setHint(const QString& hint) {
    hint_->setText(hint);
}

QLayout* ScenePanel::makePieceRow() {
    names_->setAccessibleName(tr("Named piece"));
    names_->setPlaceholderText(tr("Your own piece"));
    names_->setMaxVisibleItems(30);
    for (const NamedPiece& named : namedPieces()) {
        names_->addItem(Wording::pieceName(named.name),
                        QString::fromUtf8(named.name.data(), std::ssize(named.name)));
    }
    connect(names_, &QComboBox::activated, this, [this] {
        document_.edit(document_.scene().withPiece(readPiece(names_->currentData().toString())),
                       tr("Change Piece"));
    });
    auto* clear = new QToolButton;
    clear->setObjectName(u"clearMoves"_s);
    clear->setIcon(themedIcon(u"eraser"_s));
    clear->setText(tr("Remove all moves"));
    clear->setToolTip(clear->text());
    connect(clear, &QToolButton::clicked, this,
            [this] { document_.edit(document_.scene().withPiece({}), tr("Remove All Moves")); });
    range_->setRange(smallestRange, longestMove);
    range_->setPrefix(u"±"_s);
    range_->setAccessibleName(tr("Range of the pad"));
    range_->setToolTip(tr("How many squares the pad shows to each side"));
    connect(range_, &QSpinBox::valueChanged, pad_, &MovePad::setRange);

    auto* row = new QHBoxLayout;
    row->addWidget(names_, 1);
    row->addWidget(range_);
    row->addWidget(clear);
    return row;
}

QLayout* ScenePanel::makePadOptions() {
    mirror_->setObjectName(u"mirror"_s);
    mirror_->setToolTip(tr("A click also places the move's mirror image, left to right"));
    rotate_->setObjectName(u"rotate"_s);
    rotate_->setToolTip(tr("A click also places the move turned by each quarter turn"));
    rides_->setToolTip(tr("A new move repeats until something is in the way, as a rook's does"));
    auto* row = new QHBoxLayout;
    for (QCheckBox* option : {mirror_, rotate_, rides_}) {
        row->addWidget(option);
    }
    return row;
}

SceneField* ScenePanel::makeEndField(Point Scene::*end, const QString& what) {
    auto* field = new SceneField(
        document_, what, [end](const Scene& scene) { return squareText(scene.*end); },
        [end](Scene scene, const QString& text) {
            scene.*end = readSquare(text);
            return scene;
        });
    field->setToolTip(tr("x,y, each as far as 10¹⁵. Write 1e12 for 10¹²."));
    connect(field, &SceneField::applied, this, &ScenePanel::endTyped);
    return field;
}

QLayout* ScenePanel::makeBoardForm() {
    SceneField* start = makeEndField(&Scene::start, tr("Move Start"));
    start->setObjectName(u"start"_s);
    SceneField* target = makeEndField(&Scene::target, tr("Move Target"));
    target->setObjectName(u"target"_s);
    size_ = new SceneField(
        document_, tr("Resize Board"),
        [](const Scene& scene) {
            return scene.board ? u"%1x%2"_s.arg(scene.board->x).arg(scene.board->y) : QString();
        },
        [](const Scene& scene, const QString& text) {
            return scene.withBoard(text.trimmed().isEmpty() ? std::nullopt
                                                            : std::optional(readBoardSize(text)));
        });
    size_->setObjectName(u"size"_s);
    size_->setAccessibleName(tr("Board size"));
    size_->setPlaceholderText(tr("Endless"));
    size_->setToolTip(tr("A size such as 8x8, up to 2000x2000. Leave it empty for an endless board."));
    bounded_->setObjectName(u"bounded"_s);
    connect(bounded_, &QCheckBox::clicked, this, [this](bool bounded) {
        document_.edit(document_.scene().withBoard(bounded ? std::optional(lastSize_) : std::nullopt),
                       tr("Change Board"));
        showBoard();
    });
    auto* boardRow = new QHBoxLayout;
    boardRow->addWidget(size_, 1);
    boardRow->addWidget(bounded_);

    auto* form = new QFormLayout;
    form->addRow(tr("Start"), start);
    form->addRow(tr("Target"), target);
    form->addRow(tr("Board"), boardRow);
    return form;
}

void ScenePanel::toggleStep(Point step) {
    const Scene& scene = document_.scene();
    const QScopedValueRollback onPad(editingOnPad_, true);
    document_.edit(scene.withPiece(toggled(scene.piece, {step, rides_->isChecked()},
                                           {mirror_->isChecked(), rotate_->isChecked()})),
                   tr("Change Moves"));
}

void ScenePanel::showPiece() {
    const Piece& piece = document_.scene().piece;
    const auto name = nameOf(piece);
    names_->setCurrentIndex(name ? names_->findData(QString::fromUtf8(name->data(), std::ssize(*name))) : -1);
    coverage_->setText(Wording::coverage(piece));
    pad_->setPiece(piece);
    // The range shrinks to suit the piece, but not after a click on the pad: its squares would shift under
    // the pointer.
    const int needed = std::max(smallestRange, static_cast<int>(longestOf(stepsOf(piece))));
    range_->setMinimum(needed);
    if (!editingOnPad_) {
        range_->setValue(needed);
    }
    pad_->setRange(range_->value());
}

void ScenePanel::showBoard() {
    const auto& board = document_.scene().board;
    bounded_->setChecked(board.has_value());
    lastSize_ = board.value_or(lastSize_);
}

} // namespace linkleap
