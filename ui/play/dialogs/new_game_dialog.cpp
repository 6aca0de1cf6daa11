#include "play/dialogs/new_game_dialog.h"

#include "board/rules_editor.h"
#include "board/tiles/tile_painter.h"
#include "board/tiles/tile_set.h"
#include "formats/page/page_words.h"
#include "formats/text/flaw_text.h"
#include "linkup/rules/traits.h"
#include "linkup/session/flowers.h"
#include "play/dialogs/shape_picker.h"
#include "play/play_wording.h"
#include "shell/fresh_seeds.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize previewSize(280, 160);

} // namespace

std::uint64_t randomSeed() {
    return freshSeeds().bounded(1, 10'000'000);
}

QString whyNotDealt(const Board& shape, const Deal& deal) {
    if (shape.tileCount() == 0) {
        return NewGameDialog::tr("The board has no tiles.");
    }
    if (shape.tileCount() % 2 == 1) {
        return NewGameDialog::tr("The number of tiles, %1, is odd, so they cannot all be paired.")
            .arg(shape.tileCount());
    }
    return deal.verdict == Verdict::Unwinnable
               ? NewGameDialog::tr("This board cannot be cleared under these rules. %1")
                     .arg(flawText(deal.flaw, shape.rules))
               : NewGameDialog::tr("No winnable deal was found for this board under these rules.");
}

NewGameDialog::NewGameDialog(const GameSetup& initial, Background& solver, QWidget* parent)
    : QDialog(parent), solver_(solver), picker_(new ShapePicker(initial.shape, solver)),
      paces_(new QButtonGroup(this)), difficulty_(new QComboBox), tileSets_(new QComboBox),
      faces_(new QSpinBox), seed_(new QSpinBox),
      flowers_(new QCheckBox(tr("Flowers match, and so do seasons"))),
      folded_(makeLabel({}, {.quiet = true, .wraps = true})), preview_(makeLabel({}, {.name = "preview"})),
      verdict_(makeLabel({}, {.wraps = true, .name = "verdict"})), tileSetBefore_(settings::tileSet.get()) {
    setWindowTitle(tr("New Game"));
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verdict_->setFixedHeight(3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    play_ = buttons->addButton(tr("Play"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QLayout* paces = makePaces(initial.pace);
    QLayout* columns = rowOf({{picker_, 1}, makeChoices(initial)});
    setLayout(
        withMargins(columnOf({paces, {columns, 1}, rowOf({{verdict_, 1}, buttons})}, 10), {14, 14, 14, 8}));
    resize(QSize(830, 580).boundedTo(screen()->availableSize() - QSize(8, 32)));

    connect(picker_, &ShapePicker::picked, this, [this](bool bringsRules) {
        if (bringsRules) {
            rules_->setRules(picker_->shape().rules);
        }
        redeal();
    });
    connect(picker_, &ShapePicker::activated, play_, &QPushButton::click);
    picker_->setFocus();
    play_->setDefault(true);
    redeal();
}

QLayout* NewGameDialog::makePaces(Pace initial) {
    const std::array meanings{tr("No clock"), tr("The clock counts up"), tr("Score before time runs out")};
    auto* row = new QHBoxLayout;
    for (const Pace pace : {Pace::Relaxed, Pace::Classic, Pace::TimeAttack}) {
        auto* button = new QPushButton(titleOf(pace) + u'\n' + meanings[static_cast<std::size_t>(pace)]);
        button->setCheckable(true);
        button->setChecked(pace == initial);
        button->setAutoDefault(false);
        paces_->addButton(button, static_cast<int>(pace));
        row->addWidget(button, 1);
    }
    connect(paces_, &QButtonGroup::idToggled, this, &NewGameDialog::showPace);
    return row;
}

Pace NewGameDialog::pace() const {
    return static_cast<Pace>(paces_->checkedId());
}

QWidget* NewGameDialog::makeChoices(const GameSetup& initial) {
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFixedHeight(previewSize.height());
    preview_->setAccessibleName(tr("Preview"));
    difficulty_->setObjectName("difficulty");
    difficulty_->addItem(tr("Any"));
    for (const Difficulty difficulty : allDifficulties) {
        difficulty_->addItem(RulesEditor::titleOf(difficulty));
    }
    difficulty_->setCurrentIndex(initial.difficulty ? static_cast<int>(*initial.difficulty) + 1 : 0);
    difficulty_->setToolTip(tr("Measured by how often random play wins the deal."));
    connect(difficulty_, &QComboBox::currentIndexChanged, this, &NewGameDialog::redeal);
    auto* more = new QPushButton(tr("More options"));
    more->setCheckable(true);
    more->setAutoDefault(false);
    folded_->setAlignment(Qt::AlignCenter);

    auto* choices = new QWidget;
    auto* form = new QFormLayout(choices);
    form->setContentsMargins(6, 0, 4, 0);
    form->addRow(preview_);
    form->addRow(tr("Difficulty"), difficulty_);
    form->addRow(tr("Tiles"), makeTileSets());
    QWidget* fold = makeFold(initial, form);
    form->addRow(makeSprinkles(initial.sprinkles));
    form->addRow(more);
    form->addRow(folded_);
    form->addRow(fold);
    fold->hide();
    auto* scroller = new QScrollArea;
    scroller->setWidget(choices);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedWidth(std::max(previewSize.width(), fold->minimumSizeHint().width()) + 26);
    connect(more, &QPushButton::toggled, this, [this, fold, scroller](bool open) {
        fold->setVisible(open);
        folded_->setVisible(!open);
        preview_->setVisible(!open ||
                             scroller->height() > previewSize.height() + fold->sizeHint().height() + 180);
    });
    return scroller;
}

// Only mahjong tiles have flowers, so the two choices keep each other true.
QWidget* NewGameDialog::makeTileSets() {
    tileSets_->setObjectName("tileSet");
    tileSets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto& [id, title] : TileSet::available()) {
        tileSets_->addItem(title, id);
        if (&TileSet::named(id) == &TileSet::chosen()) {
            tileSets_->setCurrentIndex(tileSets_->count() - 1);
        }
    }
    const auto hasPictures = [] { return &TileSet::chosen() == &TileSet::pictures(); };
    connect(tileSets_, &QComboBox::currentIndexChanged, this, [this, hasPictures] {
        settings::tileSet.set(tileSets_->currentData().toString());
        flowers_->setChecked(flowers_->isChecked() && !hasPictures());
        if (deal_) {
            showPace();
        }
    });
    connect(flowers_, &QCheckBox::toggled, this, [this, hasPictures](bool match) {
        if (match && hasPictures()) {
            tileSets_->setCurrentIndex(tileSets_->findData(u"mahjong"_s));
        }
    });
    return tileSets_;
}

QLayout* NewGameDialog::makeSprinkles(Specials initial) {
    constexpr Specials all{true, true, true};
    QBoxLayout* row = rowOf({});
    for (const auto& [name, isOn] :
         {std::pair("ice", initial.ice), {"locks", initial.locks}, {"hidden", initial.hidden}}) {
        auto* box = withName(new QCheckBox(titlesOf(all).at(sprinkles_.size())), name, {},
                             PageWords::marksOf(all).at(sprinkles_.size()));
        box->setChecked(isOn);
        connect(box, &QCheckBox::toggled, this, &NewGameDialog::redeal);
        row->addWidget(sprinkles_.emplace_back(box));
    }
    return row;
}

QWidget* NewGameDialog::makeFold(const GameSetup& initial, QFormLayout* above) {
    flowers_->setObjectName("flowers");
    flowers_->setChecked(initial.flowersMatch);
    flowers_->setToolTip(
        tr("As in mahjong, any flower matches any flower, and any season any season. The game is "
           "played with mahjong tiles."));
    faces_->setObjectName("faces");
    faces_->setRange(0, 999);
    faces_->setSpecialValueText(tr("Automatic"));
    faces_->setValue(initial.faces.value_or(0));
    faces_->setToolTip(tr("The number of different pictures. More make a harder game."));
    seed_->setObjectName("seed");
    seed_->setAccessibleName(tr("Deal number"));
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(static_cast<int>(randomSeed()));
    seed_->setToolTip(tr("The same choices and number always give the same deal."));
    auto* another = iconButton(u"dice"_s, tr("Another deal"));

    auto* fold = new QWidget;
    auto* form = new QFormLayout(fold);
    form->setContentsMargins({});
    form->setVerticalSpacing(6);
    rules_ = new RulesEditor(form, above);
    rules_->setRules(initial.shape.rules);
    form->addRow(tr("Kinds of picture"), faces_);
    form->addRow(tr("Deal number"), rowOf({{seed_, 1}, another}));
    form->addRow(flowers_);

    connect(another, &QToolButton::clicked, this,
            [this] { seed_->setValue(static_cast<int>(randomSeed())); });
    connect(rules_, &RulesEditor::edited, this, &NewGameDialog::redeal);
    connect(flowers_, &QCheckBox::toggled, this, &NewGameDialog::redeal);
    connect(faces_, &QSpinBox::valueChanged, this, &NewGameDialog::redeal);
    connect(seed_, &QSpinBox::valueChanged, this, &NewGameDialog::redeal);
    return fold;
}

GameSetup NewGameDialog::setup() const {
    GameSetup setup{.shape = picker_->shape(), .pace = pace()};
    setup.flowersMatch = flowers_->isChecked() && canMatchFlowers(setup.shape);
    setup.shape.rules = rules_->rules();
    if (setup.shape.undealtCount() > 0) {
        setup.sprinkles = {sprinkles_[0]->isChecked() && tilesStayPut(setup.shape.rules),
                           sprinkles_[1]->isChecked(), sprinkles_[2]->isChecked()};
    }
    if (faces_->value() > 0) {
        setup.faces = faces_->value();
    }
    if (difficulty_->currentIndex() > 0) {
        setup.difficulty = allDifficulties[difficulty_->currentIndex() - 1];
    }
    return setup;
}

std::uint64_t NewGameDialog::seed() const {
    return seed_->value();
}

void NewGameDialog::done(int result) {
    dealing_.cancel();
    if (result == Rejected && settings::tileSet.get() != tileSetBefore_) {
        settings::tileSet.set(tileSetBefore_);
    }
    QDialog::done(result);
}

void NewGameDialog::redeal() {
    deal_.reset();
    const DealRequest request = setup().request(seed());
    const bool hasBlanks = request.shape.undealtCount() > 0;
    for (QWidget* choice : std::array<QWidget*, 3>{difficulty_, faces_, seed_}) {
        choice->setEnabled(hasBlanks);
    }
    for (QCheckBox* box : sprinkles_) {
        box->setEnabled(hasBlanks && (box != sprinkles_.first() || tilesStayPut(request.shape.rules)));
    }
    rules_->setHasIce(request.sprinkles.ice || Specials::on(request.shape).ice);
    flowers_->setEnabled(canMatchFlowers(picker_->shape()));
    Rules folded = request.shape.rules;
    folded.gravity = Gravity::None; // which is in view
    folded_->setText(
        joinedDetails({RulesEditor::summaryOf(folded),
                       faces_->value() > 0 ? tr("%n picture(s)", nullptr, faces_->value()) : QString(),
                       setup().flowersMatch ? flowers_->text() : QString()}));
    showPreview(request.shape, true);
    verdict_->setText(tr("Dealing…"));
    const int tiles = request.shape.tileCount();
    if (tiles == 0 || tiles % 2 == 1) {
        dealing_.cancel();
        showDeal({Verdict::Unwinnable});
        return;
    }
    play_->setEnabled(true);
    dealing_ = solver_.ask(
        withEffort(Effort::unlimited, dealBoard, request), [this](Deal deal) { showDeal(std::move(deal)); },
        Deal());
}

void NewGameDialog::showDeal(Deal deal) {
    deal_ = std::move(deal);
    const GameSetup chosen = setup();
    play_->setEnabled(deal_->verdict == Verdict::Winnable);
    if (deal_->verdict != Verdict::Winnable) {
        verdict_->setText(whyNotDealt(chosen.shape, *deal_));
        return;
    }
    QStringList lines{tr("%1 tiles, proved winnable.").arg(deal_->board.tileCount())};
    const auto wanted = chosen.difficulty ? chosen.difficulty : chosen.shape.dealing.difficulty;
    if (const auto& luck = deal_->luck) {
        const QString sentence =
            luck->difficulty() == wanted
                ? tr("%1: random play wins %2% of games.")
                : tr("The nearest difficulty found for this board is %1: random play wins %2% of games.");
        lines += sentence.arg(RulesEditor::titleOf(luck->difficulty())).arg(qRound(100 * luck->share()));
    } else if (wanted) {
        lines += tr("The board is too large for its difficulty to be measured.");
    }
    verdict_->setText(lines.join(u'\n'));
    showPace();
}

void NewGameDialog::showPace() {
    if (seen_.spoilsDealFor(pace())) {
        seed_->setValue(static_cast<int>(randomSeed()));
    } else if (deal_ && deal_->verdict == Verdict::Winnable) {
        showPreview(deal_->board, !seen_.show(pace()));
    }
}

void NewGameDialog::showPreview(const Board& board, bool hideFaces) {
    preview_->setPixmap(boardThumbnail(board, previewSize, devicePixelRatioF(), hideFaces));
}

} // namespace linkleap
