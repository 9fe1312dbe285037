# The word for an id. `.aliases` lists other spellings that people may type.
term-joiner = ・
list-separator = 、

term-runequest = ルーンクエスト
term-sword-world = ソード・ワールド
term-gurps = ガープス
term-beast-bind = ビーストバインド
term-two-action = 2アクション制
term-en = English
term-ja = 日本語
term-on = オン
term-off = オフ
term-none = なし

term-critical = クリティカル
term-special = 効果的成功
term-success = 成功
term-failure = 失敗
term-fumble = ファンブル
term-check = 判定
term-typed = 入力した修正

term-unhurt = 無傷
term-hurt = 負傷
term-badly-hurt = 深手
term-down = 戦闘不能
term-dead = 死亡
term-unconscious = 気絶
term-prone = 転倒
term-someone = 誰か
term-party = 味方
term-foes = 敵
term-fighter = 戦士

term-target = 目標
term-weapon = 武器
term-option = オプション
term-modifier = 修正
term-modifiers = 修正値
term-location = 部位
term-type = 種類
term-activity = 過ごし方
term-text = 行動の内容
term-attack = 攻撃
term-parry = 受け
term-dodge = 回避
term-damage = ダメージ
term-skill = 技能
term-armour = 鎧
    .aliases = アーマー|防具
term-hp = HP
term-mp = MP
term-side = 陣営
term-pc = PC
term-revealed = 数値の公開

term-language = 言語
term-own-rolls = 自分で振る
term-npcs = NPCの操作
term-manual = 手動
term-defend = 防御のみ自動
term-auto = すべて自動
setting-language = チャンネルに表示するメッセージの言語です。
setting-own-rolls = PCの強制ロールをプレイヤーが振るまで待つかどうか。
setting-npcs = NPCがGMに確認せずに行う範囲です。
