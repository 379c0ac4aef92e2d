language-name = Português (Brasil)
app-title = Torre de Hanói
app-short-title = Hanói
app-description = Jogue, aprenda e ensine a Torre de Hanói.
app-loading = Carregando o jogo…
app-views = Seções
app-view =
    { $name ->
       *[play] Jogar
        [puzzles] Desafios
        [learn] Aprender
        [teach] Ensinar
        [records] Recordes
    }
teach-pages = Página
teach-page =
    { $page ->
       *[class] Turma
        [checker] Revisor
    }
app-tools = Opções
app-mute = Silenciar
app-close = Fechar
app-thinking = Pensando…

not-loaded-title = Não carregou
not-loaded = Não foi possível carregar esta parte do jogo. Verifique a conexão e tente de novo, ou então recarregue.
not-loaded-retry = Tentar de novo

not-shown-title = Algo deu errado
not-shown = Não foi possível mostrar esta parte do jogo. Tente de novo, ou vá para outra página.

failure-to-start = Não foi possível iniciar o jogo. Verifique a conexão e recarregue, ou tente um navegador mais novo.
failure-in-frame = Dentro de outra página, ele pode não ter permissão para rodar. Abra o jogo separadamente.
failure-in-play = O jogo parou de repente. Recarregue para continuar do último ponto salvo.
failure-reload = Recarregar
failure-open = Abrir o jogo

help-title = Como jogar
help-rule-goal = Leve a torre inteira para o pino de destino.
help-rule-one-disc = Mova um disco de cada vez, sempre o de cima de um pino.
help-rule-smaller = Nunca ponha um disco sobre outro menor.
help-moving =
    { $input ->
        [touch] Toque em um pino para pegar o disco de cima e em outro para soltar. Se preferir, é só arrastar.
       *[mouse] Arraste um disco até o novo pino, ou clique em um pino e depois em outro. Você também pode digitar os movimentos, acima do histórico.
        [keys] Aperte o número de um pino para pegar o disco de cima e o de outro para soltar. Você também pode digitar os movimentos, acima do histórico.
    }
help-put-back = Para devolver um disco, escolha o mesmo pino de novo.
help-scoring = Resolva com o mínimo de movimentos para ganhar três estrelas, ou com até uma vez e meia o mínimo para ganhar duas. As dicas e a solução automática estão aí para ajudar, mas com elas a partida não vale estrelas.
help-puzzles = Depois de vencer, veja em Análise onde dava para economizar movimentos. Em Desafios, há outros inícios e objetivos para experimentar.

help-keys = Teclas, no tabuleiro
help-column-key = Tecla
help-column-action = Ação
help-row-aloud = { $action }: { $keys }.
help-action-peg = Pegar de um pino ou soltar nele (também de A a D)
help-action-choose = Escolher um pino e depois pegar ou soltar
help-action-put-back = Devolver o disco, parar a solução automática ou voltar ao tabuleiro
help-action-hint = Dica
help-action-why = Por quê? Os objetivos por trás da dica
help-action-nudge = Pista: o próximo grande objetivo, sem dizer o movimento
help-action-undo = Desfazer, refazer (também Ctrl+Z, Ctrl+Shift+Z)
help-action-restart = Reiniciar
help-action-auto-solve = Resolver automaticamente, pausar ou continuar
help-action-step = Voltar ou avançar um passo
help-action-board = Ler o tabuleiro inteiro
help-action-goal = Ler o objetivo
help-action-status = Situação: movimentos e tempo
help-action-repeat = Repetir a última mensagem
help-action-zoom = Aumentar ou diminuir o texto
help-action-mute = Silenciar
help-action-help = Esta ajuda
key-enter = Enter
key-escape = Esc
key-with-shift = Shift+{ $key }
key-with-control = Ctrl+{ $key }

key-left = Seta para a esquerda
key-right = Seta para a direita
key-comma = vírgula
key-full-stop = ponto
key-question-mark = ponto de interrogação
key-control-plus = Control mais
key-control-minus = Control menos
