// An icon looks the same in every language, so an English step may name one whose label is not English.
import { castAs, type Match } from './casting.ts';
import { looksLikeIcon } from './kinds.ts';
import type { NameQuery } from './labels.ts';
import type { Layout } from './layout.ts';
import { GRADE } from './names.ts';
import { list } from './vocabulary.ts';
import { plain, sameWords, wordingOf } from './words.ts';

/** What the commonest icons mean, and their usual labels in other languages. */
const LABELS = Object.entries({
  back: `zurück, nach oben navigieren, retour, revenir en arrière, atrás, volver, voltar, navegar para cima, indietro, terug,
    назад, перейти вверх, 戻る, 上へ移動, 返回, 转到上一层级, 뒤로, 뒤로 가기, 위로 이동`,
  'more options': `weitere optionen, plus d'options, más opciones, mais opções, altre opzioni, meer opties, ещё, другие параметры,
    その他のオプション, 更多选项, 更多, 옵션 더보기, 더보기`,
  search: 'suche, suchen, rechercher, recherche, buscar, pesquisar, cerca, zoeken, поиск, 検索, 搜索, 搜尋, 검색',
  settings:
    'einstellungen, paramètres, réglages, ajustes, configuración, configurações, impostazioni, instellingen, настройки, 設定, 设置, 설정',
  close: 'schließen, fermer, cerrar, fechar, chiudi, sluiten, закрыть, 閉じる, 关闭, 關閉, 닫기',
  add: 'hinzufügen, ajouter, añadir, agregar, adicionar, aggiungi, toevoegen, добавить, 追加, 添加, 新增, 추가',
  delete: 'löschen, supprimer, eliminar, excluir, elimina, verwijderen, удалить, 削除, 删除, 刪除, 삭제',
  edit: 'bearbeiten, modifier, editar, modifica, bewerken, изменить, редактировать, 編集, 编辑, 編輯, 편집',
  share: 'teilen, partager, compartir, compartilhar, condividi, delen, поделиться, 共有, 分享, 공유',
  cart: 'warenkorb, panier, carrito, carrinho, carrello, winkelwagen, корзина, カート, 购物车, 장바구니',
});

export function matchForeignIcon(layout: Layout, { wanted, roles, purpose, isDescription }: NameQuery): Match[] {
  const { keys } = wanted.meanings[0] ?? wanted;
  const [, labels] = LABELS.find(([meaning]) => sameWords(wordingOf(meaning).keys, keys)) ?? [];
  if (!labels || purpose !== 'tap' || !isDescription) return [];
  const known = new Set(list(labels).map(plain));
  return layout.elements.flatMap((element) => {
    const icon = element.name && known.has(plain(element.name)) ? layout.ownerOf(element) : undefined;
    return (icon && looksLikeIcon(layout, icon) && castAs(layout, element, GRADE.paraphrase, roles, purpose)) || [];
  });
}
