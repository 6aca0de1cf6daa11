#include "knight/scene/scene_panel.h"

#include "formats/text/knight_text.h"
#include "knight/activity.h"
#include "knight/notation.h"
#include "knight/piece/piece_card.h"
#include "knight/piece/piece_panel.h"
#include "knight/scene/scene_field.h"
#include "knight/wording.h"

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
      edges_(withName(new QComboBox, "edges", tr("Edges of the board"),
                      tr("A cylinder joins two opposite edges, and a torus joins all four"))),
      chessAxes_(withName(new QToolButton, "chessAxes", tr("Chess axes"),
                          tr("Name the squares of a bounded board as in chess, with a1 for 1,1"))),
      hint_(makeLabel({}, {.quiet = true, .wraps = true})) {
    hint_->setAlignment(Qt::AlignBottom);
    edges_->addItems({tr("Endless"), tr("Bounded"), tr("Cylinder ↔"), tr("Cylinder ↕"), tr("Torus")});
    chessAxes_->setText(u"a1"_s);
    chessAxes_->setCheckable(true);
    chessAxes_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    board_ = makeBoardForm();
    setLayout(columnOf({{piece_, 100}, {card_, 100}, board_, {hint_, 1}, spareRoom}));
    setCompact(false);

    connect(edges_, &QComboBox::activated, this, &ScenePanel::chooseEdges);
    connect(chessAxes_, &QToolButton::clicked, this, [this](bool chess) {
        document_.edit(document_.scene().with(&Scene::chessAxes, chess), tr("Change Axes"));
    });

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

void ScenePanel::follow(const Activity& activity, bool isBlocking) {
    hint_->setText(
        isBlocking
            ? tr("Click or drag to block squares, or to clear them. Drag with the right button to pan.")
        : document_.scene().men.empty() || !activity.traits().allowsHeatMap
            ? activity.traits().hint
            : tr("Drag the piece onto a man to take his place, or the flag onto one to go for him."));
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
    board_->setVisible(!folds || !document_.scene().puzzle);
    card_->setVisible(folds);
}

SceneField* ScenePanel::makeEndField(Point Scene::*end, const char* name, const QString& what) {
    auto* field = new SceneField(
        document_, what, [end](const Scene& scene) { return Wording::square(scene, scene.*end); },
        [end](Scene scene, const QString& text) {
            scene.*end = readSquare(text);
            scene.chessAxes = scene.chessAxes || (scene.board && parseChessSquare(text.toStdString()));
            return scene;
        });
    connect(field, &SceneField::applied, this, &ScenePanel::endTyped);
    return withName(field, name, {},
                    tr("x,y, each as far as 10¹⁵; write 1e12 for 10¹². On a bounded board, also e2."));
}

QWidget* ScenePanel::makeSizeField() {
    auto* size = new SceneField(
        document_, tr("Resize Board"),
        [](const Scene& scene) { return scene.board ? boardSizeText(*scene.board) : QString(); },
        [](const Scene& scene, const QString& text) {
            return scene.withBoard(text.trimmed().isEmpty() ? std::nullopt
                                                            : std::optional(readBoardSize(text)));
        });
    size->setPlaceholderText(tr("Size"));
    return withName(size, "size", tr("Board size"),
                    tr("A size such as 8x8, up to 2000x2000. Leave it empty for an endless board."));
}

QWidget* ScenePanel::makeBoardForm() {
    const int labelWidth =
        fontMetrics().size(0, tr("Start") + u'\n' + tr("Target") + u'\n' + tr("Board")).width() + 4;
    const auto labelled = [&](const QString& title, QWidget* field) {
        QLabel* label = makeLabel(title, {.buddy = field});
        label->setMinimumWidth(labelWidth);
        return rowOf({label, field}, 4);
    };
    targetRow_ = widgetOf(labelled(tr("Target"), makeEndField(&Scene::target, "target", tr("Move Target"))));
    ends_ =
        columnOf({labelled(tr("Start"), makeEndField(&Scene::start, "start", tr("Move Start"))), targetRow_});
    return widgetOf(
        columnOf({ends_, rowOf({labelled(tr("Board"), edges_), makeSizeField(), chessAxes_}, 4)}));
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
