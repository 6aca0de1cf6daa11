#include "knight/scene/scene_panel.h"

#include "formats/text/knight_text.h"
#include "knight/activity.h"
#include "knight/notation.h"
#include "knight/piece/piece_card.h"
#include "knight/piece/piece_panel.h"
#include "knight/scene/scene_field.h"
#include "knight/wording.h"
#include "shell/style/label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

#include <array>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The rows of the list of boards, after the endless one.
constexpr std::array<Wrap, 4> listedWraps{{{}, {true, false}, {false, true}, {true, true}}};

} // namespace

ScenePanel::ScenePanel(SceneDocument& document)
    : document_(document), piece_(new PiecePanel(document)), card_(new PieceCard(document)),
      board_(new QWidget), ends_(new QVBoxLayout), edges_(new QComboBox), chessAxes_(new QToolButton),
      hint_(makeLabel()) {
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignBottom);
    hint_->setForegroundRole(QPalette::PlaceholderText);

    makeBoardForm();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(piece_, 100);
    layout->addWidget(card_, 100);
    layout->addWidget(board_);
    layout->addWidget(hint_, 1);
    layout->addStretch();
    setCompact(false);

    connect(&document, &SceneDocument::changed, this, &ScenePanel::showBoard);
    connect(&document, &SceneDocument::replaced, this, [this] {
        isUnfolded_ = false;
        showEditor();
    });
    connect(card_, &PieceCard::editorWanted, this, [this] {
        isUnfolded_ = true;
        showEditor();
    });
    showBoard();
    showEditor();
}

void ScenePanel::addActivity(const Activity& activity) {
    if (QWidget* controls = activity.sideControls(); controls != nullptr && !controls_.contains(controls)) {
        controls_ += controls;
        // Above the editor, which is taller than a small window.
        static_cast<QBoxLayout*>(layout())->insertWidget(0, controls);
    }
}

void ScenePanel::follow(const Activity& activity) {
    hint_->setText(activity.traits().hint);
    targetRow_->setVisible(!activity.traits().ignoresTarget);
    for (QWidget* controls : std::as_const(controls_)) {
        controls->setVisible(controls == activity.sideControls());
    }
    foldWanted_ = activity.foldsEditor();
    showEditor();
}

void ScenePanel::showEditor() {
    const bool folds = foldWanted_ && !isUnfolded_;
    piece_->setVisible(!folds);
    board_->setVisible(!folds);
    card_->setVisible(folds);
}

SceneField* ScenePanel::makeEndField(Point Scene::*end, const QString& what) {
    auto* field = new SceneField(
        document_, what, [end](const Scene& scene) { return Wording::square(scene, scene.*end); },
        [end](Scene scene, const QString& text) {
            scene.*end = readSquare(text);
            scene.chessAxes = scene.chessAxes || (scene.board && parseChessSquare(text.toStdString()));
            return scene;
        });
    field->setToolTip(tr("x,y, each as far as 10¹⁵; write 1e12 for 10¹². On a bounded board, also e2."));
    connect(field, &SceneField::applied, this, &ScenePanel::endTyped);
    return field;
}

QList<QWidget*> ScenePanel::makeBoardFields() {
    auto* size = new SceneField(
        document_, tr("Resize Board"),
        [](const Scene& scene) { return scene.board ? boardSizeText(*scene.board) : QString(); },
        [](const Scene& scene, const QString& text) {
            return scene.withBoard(text.trimmed().isEmpty() ? std::nullopt
                                                            : std::optional(readBoardSize(text)));
        });
    size->setObjectName(u"size"_s);
    size->setAccessibleName(tr("Board size"));
    size->setPlaceholderText(tr("Size"));
    size->setToolTip(tr("A size such as 8x8, up to 2000x2000. Leave it empty for an endless board."));
    edges_->setObjectName(u"edges"_s);
    edges_->setAccessibleName(tr("Edges of the board"));
    edges_->setToolTip(tr("A cylinder joins two opposite edges, and a torus joins all four"));
    edges_->addItems({tr("Endless"), tr("Bounded"), tr("Cylinder ↔"), tr("Cylinder ↕"), tr("Torus")});
    connect(edges_, &QComboBox::activated, this, &ScenePanel::chooseEdges);
    chessAxes_->setObjectName(u"chessAxes"_s);
    chessAxes_->setText(u"a1"_s);
    chessAxes_->setCheckable(true);
    chessAxes_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    chessAxes_->setAccessibleName(tr("Chess axes"));
    chessAxes_->setToolTip(tr("Name the squares of a bounded board as in chess, with a1 for 1,1"));
    connect(chessAxes_, &QToolButton::clicked, this, [this](bool chess) {
        Scene next = document_.scene();
        next.chessAxes = chess;
        document_.edit(next, tr("Change Axes"));
    });
    return {edges_, size, chessAxes_};
}

void ScenePanel::makeBoardForm() {
    SceneField* start = makeEndField(&Scene::start, tr("Move Start"));
    start->setObjectName(u"start"_s);
    SceneField* target = makeEndField(&Scene::target, tr("Move Target"));
    target->setObjectName(u"target"_s);

    int labelWidth = 0;
    for (const QString& title : {tr("Start"), tr("Target"), tr("Board")}) {
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(title) + 4);
    }
    const auto makeRow = [&](const QString& title, const QList<QWidget*>& fields) {
        auto* row = new QWidget(board_);
        auto* label = makeLabel(title);
        label->setMinimumWidth(labelWidth);
        label->setBuddy(fields.first());
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->setSpacing(4);
        layout->addWidget(label);
        for (QWidget* field : fields) {
            layout->addWidget(field);
        }
        return row;
    };
    ends_->addWidget(makeRow(tr("Start"), {start}));
    targetRow_ = makeRow(tr("Target"), {target});
    ends_->addWidget(targetRow_);
    auto* form = new QVBoxLayout(board_);
    form->setContentsMargins({});
    form->addLayout(ends_);
    form->addWidget(makeRow(tr("Board"), makeBoardFields()));
}

void ScenePanel::setCompact(bool compact) {
    layout()->setContentsMargins(compact ? QMargins(8, 4, 8, 4) : QMargins(12, 12, 12, 10));
    layout()->setSpacing(compact ? 4 : 8);
    ends_->setDirection(compact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    hint_->setVisible(!compact);
    piece_->setCompact(compact);
}

void ScenePanel::chooseEdges(int row) {
    Scene next = document_.scene().withBoard(row > 0 ? std::optional(lastSize_) : std::nullopt);
    if (row > 0) {
        next.wrap = listedWraps.at(static_cast<std::size_t>(row - 1));
    }
    document_.edit(next, tr("Change Board"));
    showBoard();
}

void ScenePanel::showBoard() {
    const Scene& scene = document_.scene();
    const auto row = scene.board ? std::ranges::find(listedWraps, scene.wrap) - listedWraps.begin() + 1 : 0;
    edges_->setCurrentIndex(static_cast<int>(row));
    chessAxes_->setChecked(Wording::usesChessNames(scene));
    chessAxes_->setVisible(scene.board.has_value());
    lastSize_ = scene.board.value_or(lastSize_);
}

} // namespace linkleap
